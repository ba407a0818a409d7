/* Linked into a C or C++ program. README.md has the protocol.
   A student may well name something read, write or kill, so those are never called here. */
#define _GNU_SOURCE
#include <stdio.h>

#if defined(__GLIBC__) || defined(__APPLE__)
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { START = 2, END_OF_INPUT = 4, LEAVE = 030, LONGEST_PAUSE_SECONDS = 60 };

static double shift;

static double seconds_on(clockid_t which) {
  struct timespec now;
  clock_gettime(which, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static void set_clock(const char *start) {
  double ms = start ? atof(start) : 0;
  shift = ms ? ms / 1000 - seconds_on(CLOCK_REALTIME) : 0;
}

#ifdef __APPLE__
extern int pthread_is_threaded_np(void);
#define HAS_THREADS pthread_is_threaded_np()
#else
extern char __libc_single_threaded __attribute__((weak));
#define HAS_THREADS (&__libc_single_threaded && !__libc_single_threaded)
#endif

static int rest(struct timespec span) {
  double seconds = span.tv_sec + span.tv_nsec / 1e9;
  if (seconds < 0 || seconds > LONGEST_PAUSE_SECONDS || HAS_THREADS)
    return pselect(0, NULL, NULL, NULL, &span, NULL);
  shift += seconds;
  return 0;
}

/* These take the place of the library's, and give way to a student's own. */
#define STAND_IN __attribute__((weak))

STAND_IN time_t time(time_t *copy) {
  time_t now = seconds_on(CLOCK_REALTIME) + shift;
  return copy ? *copy = now : now;
}

/* Beginners pause by watching this in a loop, so each look takes a millisecond. */
STAND_IN clock_t clock(void) {
  static long looks;
  return (seconds_on(CLOCK_PROCESS_CPUTIME_ID) + looks++ / 1e3) * CLOCKS_PER_SEC;
}

STAND_IN unsigned sleep(unsigned seconds) { return rest((struct timespec){seconds, 0}) != 0; }

STAND_IN int usleep(useconds_t micros) {
  return rest((struct timespec){micros / 1000000, micros % 1000000 * 1000});
}

STAND_IN int nanosleep(const struct timespec *span, struct timespec *left) {
  int result = rest(*span);
  if (result && left) *left = (struct timespec){0, 0};
  return result;
}

static void say(int descriptor, const char *text) {
  writev(descriptor, &(struct iovec){(void *)text, strlen(text)}, 1);
}

static char line[4096];

static ssize_t hear(void) {
  ssize_t length = readv(0, &(struct iovec){line, sizeof line - 1}, 1);
  line[length > 0 ? length : 0] = 0;
  return length;
}

static ssize_t marked_read(void *unused, char *bytes, size_t room) {
  static ssize_t used, length;
  static int has_ended;
  if (used >= length && !has_ended) {
    fflush(stdout);
    say(1, "\1\2candycan\3");
    shift += 1;
    used = 0;
    if ((length = hear()) < 0) return -1;
    if (line[0] == LEAVE) _exit(0);
    has_ended = length == 0 || line[0] == END_OF_INPUT;
  }
  if (has_ended) return 0;
  size_t count = length - used < room ? length - used : room;
  memcpy(bytes, line + used, count);
  used += count;
  return count;
}

#ifdef __APPLE__
static int marked_read_int(void *unused, char *bytes, int room) {
  return marked_read(unused, bytes, room);
}
#endif

static void mark_reads(void) {
#ifdef __APPLE__
  stdin = fropen(NULL, marked_read_int);
  stdin->_file = 0;
#else
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){marked_read});
  stdin->_fileno = 0;
#endif
}

#if defined(__GLIBC__) && defined(__linux__)
#include "candycan_trace.h"
#else
static void trace_crashes(void) {}
#endif

/* Forks for each run, and returns only in the child. */
static void host(void) {
  unsetenv("CANDYCAN_HOST");
  setpgid(0, 0);
  signal(SIGHUP, SIG_IGN);
  while (hear() > 0) {
    char *start = strrchr(line, START), ended[32];
    if (!start) continue;
    int status, child = fork();
    if (child == 0) {
      signal(SIGHUP, SIG_DFL);
      set_clock(start + 1);
      return;
    }
    if (child < 0 || waitpid(child, &status, 0) < 0) {
      perror("fork");
      _exit(1);
    }
    killpg(getpgrp(), SIGHUP); /* Whatever the run left running. */
    sprintf(ended, "\1\2ended%d\3", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
    say(2, ended);
    say(1, ended);
  }
  _exit(0);
}

/* The priority puts this before the program's own globals, one of which may take a seed. */
__attribute__((constructor(101))) static void launch(void) {
  int is_host = getenv("CANDYCAN_HOST") != NULL;
  setvbuf(stdout, NULL, is_host ? _IOLBF : _IONBF, 0);
  set_clock(getenv("CANDYCAN_CLOCK"));
#ifndef NEEDS_REAL_STDIN
  mark_reads();
#endif
  trace_crashes();
  if (is_host) host();
  errno = 0;
}

#else

__attribute__((constructor)) static void launch(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#endif
