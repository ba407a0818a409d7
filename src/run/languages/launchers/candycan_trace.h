/* Part of launcher.c, on Linux: says where the program was when a signal ended it.
   A student may have an `alarm`, a `close` or a `raise`, so those go by other names. */
#include <link.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>

enum { MOST_FRAMES = 64, OWN_FRAMES = 2, SPARE_STACK_BYTES = 1 << 18, PATIENCE_SECONDS = 2 };

extern int __backtrace(void **, int); /* A student may have a `backtrace`. */

static size_t stack_top;
static int fatal_signal;

static int keep_first(struct dl_phdr_info *object, size_t size, void *program) {
  *(struct dl_phdr_info *)program = *object;
  return 1;
}

static int is_within(const struct dl_phdr_info *program, size_t address) {
  for (int at = 0; at < program->dlpi_phnum; at++) {
    const ElfW(Phdr) *part = program->dlpi_phdr + at;
    if (part->p_type == PT_LOAD && address - part->p_vaddr < part->p_memsz) return 1;
  }
  return 0;
}

/* A stack runs out at any instruction. The call to blame is the first that comes again. */
static int first_to_blame(void **frames, int count, const siginfo_t *cause) {
  struct rlimit stack;
  int is_overflow = cause->si_signo == SIGSEGV && getrlimit(RLIMIT_STACK, &stack) == 0 &&
                    stack.rlim_cur != RLIM_INFINITY &&
                    (stack_top - (size_t)cause->si_addr) / 2 < stack.rlim_cur;
  if (!is_overflow) return OWN_FRAMES;
  for (int at = OWN_FRAMES + 1; at < count; at++)
    for (int later = at + 1; later < count; later++)
      if (frames[at] == frames[later]) return at;
  return OWN_FRAMES;
}

/* Tracing a damaged program may fault or hang. That leads here again, and the first signal ends it. */
static void trace(int number, siginfo_t *cause, void *unused) {
  if (!fatal_signal) {
    fatal_signal = number;
    sigaction(SIGALRM, &(struct sigaction){.sa_sigaction = trace, .sa_flags = SA_SIGINFO}, NULL);
    syscall(SYS_setitimer, 0, (long[]){0, 0, PATIENCE_SECONDS, 0}, NULL);
    /* The library would complain of a damaged heap a second time. */
    int errors = syscall(SYS_dup, 2);
    syscall(SYS_close, 2);

    void *frames[MOST_FRAMES];
    int count = __backtrace(frames, MOST_FRAMES);
    struct dl_phdr_info program;
    dl_iterate_phdr(keep_first, &program);
    char word[20 * MOST_FRAMES] = "\1\2trace";
    for (int at = first_to_blame(frames, count, cause); at < count; at++) {
      /* All but the first are return addresses, which may lie on the line after the call. */
      size_t address = (size_t)frames[at] - program.dlpi_addr - (at > OWN_FRAMES);
      if (is_within(&program, address)) sprintf(word + strlen(word), " %zx", address);
    }
    say(errors, strcat(word, "\3"));
  }
  sigaction(fatal_signal, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
  sigqueue(getpid(), fatal_signal, (union sigval){0});
}

static void trace_crashes(void) {
  /* Mapped, so that it does not cushion an overrun of the program's own globals. */
  void *spare =
      mmap(NULL, SPARE_STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (spare == MAP_FAILED) return;
  stack_top = (size_t)&spare;
  sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = SPARE_STACK_BYTES}, NULL);
  static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  struct sigaction action = {.sa_sigaction = trace, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  for (size_t at = 0; at < sizeof fatal / sizeof *fatal; at++) sigaction(fatal[at], &action, NULL);
}
