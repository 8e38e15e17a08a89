// The only system calls that a program may make. It can start no process or thread, signal no other, and open no socket.
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>

#if defined(__x86_64__)
#define OWN_PROCESSOR AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define OWN_PROCESSOR AUDIT_ARCH_AARCH64
#endif

#ifdef OWN_PROCESSOR

const unsigned ALLOWED_CALLS[] = {
    // Files
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_openat, SYS_close, SYS_lseek, SYS_fstat,
    SYS_newfstatat, SYS_ioctl, SYS_dup, SYS_dup3, SYS_ftruncate, SYS_fsync, SYS_ppoll,
    // Folders
    SYS_getcwd, SYS_chdir, SYS_getdents64, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_faccessat, SYS_readlinkat,
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_futex,
    // Starting and ending
    SYS_execveat, SYS_set_tid_address, SYS_set_robust_list, SYS_uname, SYS_getpid, SYS_gettid, SYS_exit, SYS_exit_group,
    // Its own signals
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_setitimer,
#ifdef __x86_64__
    // The older forms of those above
    SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_readlink, SYS_dup2,
    SYS_poll, SYS_arch_prctl,
#endif
};

void limitSystemCalls() {
  const unsigned char amount = sizeof ALLOWED_CALLS / sizeof ALLOWED_CALLS[0];
  const sock_filter refuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);
  std::vector<sock_filter> rules = {
      // This decides nothing. It keeps Linux from working out every call's answer in advance, which is a sixth of a case.
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, instruction_pointer)),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, OWN_PROCESSOR, 1, 0),
      refuse,
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      // A file can be told to signal another process.
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 0, 5),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args) + sizeof(__u64)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, F_SETOWN, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, F_SETOWN_EX, 0, 1),
      refuse,
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  // A jump says how many rules to skip. Each of these goes to the rule that allows.
  for (unsigned char place = 0; place < amount; place++)
    rules.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ALLOWED_CALLS[place], (unsigned char)(amount - place + 2), 0));
  // abort needs tgkill, which is allowed for the program's own process alone.
  rules.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 0, 3));
  rules.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)));
  rules.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, unsigned(getpid()), 0, 1));
  rules.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  rules.push_back(refuse);
  const sock_fprog filter = {(unsigned short)rules.size(), rules.data()};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
    // An emulator may have no such filters. The limit on processes still holds there, for any user but root.
    if (errno != EINVAL) fail("The program's system calls could not be limited");
  }
}

#else
void limitSystemCalls() {}
#endif
