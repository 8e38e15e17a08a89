// Passes on what a running program writes, and stops it at the first limit that it passes.

const int LOOK_MILLISECONDS = 10;
// The program's own timer goes off first, since that can say where it was.
const long EXTRA_CPU_MILLISECONDS = 200;
// Each file takes at least a page of a disk in memory.
const long PAGE_BYTES = 4096;

long long cpuNanoseconds(pid_t pid) {
  clockid_t clock;
  timespec used;
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
  return used.tv_sec * 1000000000LL + used.tv_nsec;
}

long long diskBytesUsed() {
  struct statvfs disk;
  if (statvfs(".", &disk) != 0) return 0;
  return (disk.f_blocks - disk.f_bfree) * disk.f_frsize + (disk.f_files - disk.f_ffree) * PAGE_BYTES;
}

// Gives how many bytes there were. At the end of the pipe, it is closed.
long passOn(pollfd& pipe, const char* kind) {
  static char bytes[1 << 16];
  if (!pipe.revents) return 0;
  const ssize_t size = read(pipe.fd, bytes, sizeof bytes);
  if (size > 0) {
    send(kind, bytes, size);
    return size;
  }
  close(pipe.fd);
  pipe.fd = -1;
  return 0;
}

// Gives the limit that the program passed, or "" once it has ended by itself. It is left to be waited for.
std::string limitPassed(pid_t pid, pollfd (&pipes)[2], const Job& job, const Setup& setup) {
  const bool isPlayed = job.input.empty();
  const long long mostDiskBytes = diskBytesUsed() + 2 * setup.folderBytes;
  long outputBytes = 0, errorBytes = 0, idleMilliseconds = 0;
  long long lastCpu = 0;
  for (int looksSinceClosed = 0;;) {
    const bool isClosed = pipes[0].fd < 0 && pipes[1].fd < 0;
    siginfo_t exited = {};
    if (isClosed && waitid(P_PID, pid, &exited, WEXITED | WNOHANG | WNOWAIT) == 0 && exited.si_pid) return "";
    // A process closes its pipes a moment before it can be waited for.
    if (isClosed && looksSinceClosed++ < 100) {
      usleep(30);
      continue;
    }
    const bool wasQuiet = poll(pipes, 2, LOOK_MILLISECONDS) == 0;
    outputBytes += passOn(pipes[0], "output");
    errorBytes += passOn(pipes[1], "errors");
    if (isPlayed) fflush(stdout);
    if (outputBytes > job.outputBytes) return "stdout-limit";
    if (errorBytes > setup.errorBytes) return "stderr-limit";
    if (setup.hasOwnDisk && diskBytesUsed() > mostDiskBytes) return "files-limit";
    const long long cpu = cpuNanoseconds(pid);
    if (cpu / 1000000 > job.cpuMilliseconds + EXTRA_CPU_MILLISECONDS) return "timeout";
    // However busy the machine is, a program that could run would have had some CPU while we had all these turns.
    idleMilliseconds = wasQuiet && cpu == lastCpu ? idleMilliseconds + LOOK_MILLISECONDS : 0;
    lastCpu = cpu;
    if (!isPlayed && idleMilliseconds > job.idleMilliseconds) return "timeout";
  }
}

// Gives a limit's name, "exit" and the code, or "signal" and its number.
std::string watch(Child child, const Job& job, const Setup& setup) {
  pollfd pipes[2] = {{child.output, POLLIN, 0}, {child.errors, POLLIN, 0}};
  const std::string passed = limitPassed(child.pid, pipes, job, setup);
  if (!passed.empty()) kill(child.pid, SIGKILL);
  int status;
  waitpid(child.pid, &status, 0);
  for (const pollfd& pipe : pipes)
    if (pipe.fd >= 0) close(pipe.fd);
  if (!passed.empty()) return passed;
  return WIFEXITED(status) ? "exit " + std::to_string(WEXITSTATUS(status)) : "signal " + std::to_string(WTERMSIG(status));
}
