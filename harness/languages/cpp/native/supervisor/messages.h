// What the grader asks of the supervisor, and how it answers. A field is its length, a line break and its bytes.

// This comes first, and once.
struct Setup {
  std::string program;
  // Whether the working folder is on a disk in memory that nothing else uses.
  bool hasOwnDisk;
  // The user to run the program as, or 0 to stay the same.
  long user;
  long memoryBytes;
  long stackBytes;
  long fileBytes;
  long folderBytes;
  long mostFiles;
  long errorBytes;
};

// One case.
struct Job {
  long cpuMilliseconds;
  // How long the program may wait for something without using any CPU.
  long idleMilliseconds;
  long outputBytes;
  // All of standard input. When it is empty a person is playing, and the program reads from the grader itself.
  std::string input;
  std::vector<std::string> arguments;
  // Each name is followed by its text.
  std::vector<std::string> files;
};

// For a fault of the machine's, which must not look like the student's.
[[noreturn]] void fail(const char* what) {
  fprintf(stderr, "%s: %s\n", what, strerror(errno));
  _exit(70);
}

// It reads no further than the field, since what follows may be for the program.
std::string receive() {
  size_t size = 0;
  for (char digit = '0'; digit != '\n';) {
    size = size * 10 + (digit - '0');
    if (read(0, &digit, 1) != 1) _exit(0);
  }
  std::string field(size, 0);
  for (size_t done = 0; done < size;) {
    const ssize_t more = read(0, &field[done], size - done);
    if (more <= 0) _exit(0);
    done += more;
  }
  return field;
}

long receiveNumber() { return atol(receive().c_str()); }

std::vector<std::string> receiveList() {
  std::vector<std::string> items(receiveNumber());
  for (std::string& item : items) item = receive();
  return items;
}

Setup receiveSetup() {
  Setup setup;
  setup.program = receive();
  setup.hasOwnDisk = receiveNumber();
  setup.user = receiveNumber();
  setup.memoryBytes = receiveNumber();
  setup.stackBytes = receiveNumber();
  setup.fileBytes = receiveNumber();
  setup.folderBytes = receiveNumber();
  setup.mostFiles = receiveNumber();
  setup.errorBytes = receiveNumber();
  return setup;
}

Job receiveJob() {
  Job job;
  job.cpuMilliseconds = receiveNumber();
  job.idleMilliseconds = receiveNumber();
  job.outputBytes = receiveNumber();
  job.input = receive();
  job.arguments = receiveList();
  job.files = receiveList();
  return job;
}

// An answer is a field with its kind in front.
void send(const char* kind, const char* bytes, size_t size) {
  printf("%s %zu\n", kind, size);
  fwrite(bytes, 1, size, stdout);
}

void send(const char* kind, const std::string& text) { send(kind, text.data(), text.size()); }
