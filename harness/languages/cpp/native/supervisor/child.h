// Starts the student's program, with its limits.

struct Child {
  pid_t pid;
  int output;
  int errors;
};

// A limit that is lower already stays.
void limit(int what, rlim_t most) {
  rlimit limits;
  getrlimit(what, &limits);
  limits.rlim_cur = limits.rlim_max = most < limits.rlim_max ? most : limits.rlim_max;
  if (setrlimit(what, &limits) != 0) fail("A limit could not be set");
}

[[noreturn]] void becomeProgram(int program, const Job& job, const Setup& setup) {
  const bool hasLeftRoot = !setup.user || (!setgroups(0, nullptr) && !setgid(setup.user) && !setuid(setup.user));
  if (!hasLeftRoot) fail("The program could not be given a user of its own");
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  limit(RLIMIT_AS, setup.memoryBytes);
  limit(RLIMIT_STACK, setup.stackBytes);
  limit(RLIMIT_FSIZE, setup.fileBytes);
  limit(RLIMIT_NOFILE, 64);
  limit(RLIMIT_NPROC, 0);
  limit(RLIMIT_CORE, 0);
  std::vector<const char*> arguments = {"./program"};
  for (const std::string& argument : job.arguments) arguments.push_back(argument.c_str());
  arguments.push_back(nullptr);
  // With this, glibc fills new memory with the pattern of runtime/unset.h.
  const char* environment[] = {"TZ=UTC", "MALLOC_PERTURB_=1", nullptr};
  limitSystemCalls();
  fexecve(program, const_cast<char**>(arguments.data()), const_cast<char**>(environment));
  fail("The program could not be started");
}

Child startChild(int program, const std::string& folder, const Job& job, const Setup& setup) {
  const int input = job.input.empty() ? 0 : namelessFile(job.input, 0600);
  int output[2], errors[2];
  if (pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0) fail("A pipe could not be made");
  const pid_t pid = fork();
  if (pid < 0) fail("A process could not be started");
  if (pid == 0) {
    const bool isWired = dup2(input, 0) >= 0 && dup2(output[1], 1) >= 0 && dup2(errors[1], 2) >= 0;
    if (!isWired || chdir(folder.c_str()) != 0) fail("The program could not be given its files");
    becomeProgram(program, job, setup);
  }
  if (input != 0) close(input);
  close(output[1]);
  close(errors[1]);
  return {pid, output[0], errors[0]};
}
