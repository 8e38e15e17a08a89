// A clock that is the same on every run. Pauses move it on and take no time, unless a person is watching.

namespace dicegrade {

const long long MILLION = 1000000;
// The start of 2025, in seconds.
const long long EPOCH = 1735689600;
const long long SECONDS_IN_A_VARIATION = 100003;

long long microsecondsPassed = 0;

void passTime(long long microseconds) {
  microsecondsPassed += microseconds;
  if (script().mode == "paced") reallyWait(microseconds / 1000);
}

// Each look moves it on a little, so that a loop that waits for the clock comes to an end.
long long lookAtClock() {
  passTime(1000);
  return (EPOCH + script().variation * SECONDS_IN_A_VARIATION) * MILLION + microsecondsPassed;
}

unsigned steadySleep(unsigned seconds) IN_PLACE_OF(sleep);
unsigned steadySleep(unsigned seconds) {
  passTime(seconds * MILLION);
  return 0;
}

int steadyUsleep(unsigned microseconds) IN_PLACE_OF(usleep);
int steadyUsleep(unsigned microseconds) {
  passTime(microseconds);
  return 0;
}

int steadyNanosleep(const timespec* pause, timespec*) IN_PLACE_OF(nanosleep);
int steadyNanosleep(const timespec* pause, timespec*) {
  passTime(pause->tv_sec * MILLION + pause->tv_nsec / 1000);
  return 0;
}

time_t steadyTime(time_t* copy) IN_PLACE_OF(time);
time_t steadyTime(time_t* copy) {
  const time_t now = lookAtClock() / MILLION;
  if (copy) *copy = now;
  return now;
}

clock_t steadyClock() IN_PLACE_OF(clock);
clock_t steadyClock() {
  lookAtClock();
  return microsecondsPassed * CLOCKS_PER_SEC / MILLION;
}

int steadyTimeOfDay(timeval* into, void*) IN_PLACE_OF(gettimeofday);
int steadyTimeOfDay(timeval* into, void*) {
  const long long now = lookAtClock();
  into->tv_sec = now / MILLION;
  into->tv_usec = now % MILLION;
  return 0;
}

int steadyClockTime(int, timespec* into) IN_PLACE_OF(clock_gettime);
int steadyClockTime(int, timespec* into) {
  const long long now = lookAtClock();
  into->tv_sec = now / MILLION;
  into->tv_nsec = now % MILLION * 1000;
  return 0;
}

// Students use it to clear the screen, or to keep a window open. It runs nothing.
int ignoredSystem(const char*) IN_PLACE_OF(system);
int ignoredSystem(const char*) { return -1; }

}  // namespace dicegrade

// LLVM's library sleeps and reads the clock inside itself. On a Mac, that does not come to the functions above.
#ifdef _LIBCPP_VERSION
#include <thread>

void std::this_thread::sleep_for(const std::chrono::nanoseconds& pause) { dicegrade::passTime(pause.count() / 1000); }

std::chrono::steady_clock::time_point std::chrono::steady_clock::now() noexcept {
  return time_point(std::chrono::microseconds(dicegrade::lookAtClock()));
}

std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
  return time_point(std::chrono::microseconds(dicegrade::lookAtClock()));
}
#endif
