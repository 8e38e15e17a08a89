// On Linux, runs a student's program once for each case, and holds it to its limits from outside.
// It alone talks to the grader: the program gets pipes of its own. run/supervised.ts is the other end.
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <string>
#include <vector>

// Each part uses only those above it.
#include "supervisor/messages.h"
#include "supervisor/folder.h"
#include "supervisor/system-calls.h"
#include "supervisor/child.h"
#include "supervisor/watch.h"

int main() {
  // Other processes of this user can then neither read its memory nor open its pipes.
  prctl(PR_SET_DUMPABLE, 0);
  // Addresses are the same on every run, and so is whatever a wrong program makes of them.
  personality(ADDR_NO_RANDOMIZE);
  const Setup setup = receiveSetup();
  const int program = namelessFile(setup.program, 0755);
  while (true) {
    const Job job = receiveJob();
    const std::string folder = filledFolder(job.files, setup);
    const std::string ending = watch(startChild(program, folder, job, setup), job, setup);
    const bool isWhole = sendAndEmptyFolder(folder, job, setup);
    send("end", isWhole ? ending : "files-limit");
    fflush(stdout);
  }
}
