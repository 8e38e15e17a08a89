// Says why a program ended: by an exception, by a failed check that the compiler put in, or by exit.

namespace dicegrade {

// The class of the exception that is being handled.
std::string thrownClass() {
  const char* coded = abi::__cxa_current_exception_type()->name();
  const char* name = abi::__cxa_demangle(coded, nullptr, nullptr, nullptr);
  return name ? name : coded;
}

// Nothing has been unwound when this is called, so the stack is still that of the throw.
void onUncaught() {
  if (!std::current_exception()) stop("aborted");
  try {
    throw;
  } catch (const std::bad_array_new_length&) {
    stop("uncaught", (thrownClass() + "\n").c_str());
  } catch (const std::bad_alloc&) {
    stop("memory");
  } catch (const std::exception& error) {
    stop("uncaught", (thrownClass() + "\n" + error.what()).c_str());
  } catch (...) {
    stop("uncaught", (thrownClass() + "\n").c_str());
  }
}

void watchForCrashes() {
  std::set_terminate(onUncaught);
  // This is the first to be registered, so it runs after the destructors of the student's globals.
  std::atexit([] { recordEnd("exiting"); });
}

}  // namespace dicegrade

// -fsanitize calls these. We link them in place of its library, which not every compiler has.
extern "C" void __ubsan_handle_divrem_overflow(void*, void*, void*) { dicegrade::stop("divided"); }

extern "C" void __ubsan_handle_out_of_bounds(void*, size_t index) {
  dicegrade::stopOutside(static_cast<int>(index));
}
