/* Linked into a C or C++ program. Prints the checker's marker before each read of stdin. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>

#if defined(__GLIBC__) || defined(__APPLE__)
#include <unistd.h>

static ssize_t marked_read(void *unused, char *bytes, size_t length) {
  fputs("\1\2candycan\3", stdout);
  fflush(stdout);
  return read(0, bytes, length);
}
#endif

#ifdef __APPLE__
static int marked_read_int(void *unused, char *bytes, int length) {
  return (int)marked_read(unused, bytes, length);
}
#endif

#ifdef __cplusplus
#include <iostream>

/* cin holds on to the first stdin, so it is led through the new one. */
struct ThroughStdin : std::streambuf {
  int underflow() override { return ungetc(getc(stdin), stdin); }
  int uflow() override { return last = getc(stdin); }
  int pbackfail(int letter) override { return ungetc(letter == EOF ? last : letter, stdin); }
  int last = EOF;
};
#endif

__attribute__((constructor)) static void mark_reads(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
#if defined(__GLIBC__)
  cookie_io_functions_t functions = {marked_read, NULL, NULL, NULL};
  stdin = fopencookie(NULL, "r", functions);
#elif defined(__APPLE__)
  stdin = fropen(NULL, marked_read_int);
#endif
#ifdef __cplusplus
  static std::ios_base::Init streams;
  std::cin.rdbuf(new ThroughStdin);
#endif
}
