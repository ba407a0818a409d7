// cin holds on to the first stdin, so it is led through the one that launcher.c makes.
#include <cstdio>
#include <iostream>

#if defined(__GLIBC__) || defined(__APPLE__)
namespace {
struct ThroughStdin : std::streambuf {
  int underflow() override { return ungetc(getc(stdin), stdin); }
  int uflow() override { return last = getc(stdin); }
  int pbackfail(int letter) override { return ungetc(letter == EOF ? last : letter, stdin); }
  int last = EOF;
};

__attribute__((constructor(102))) void lead_cin() {
  static std::ios_base::Init streams;
  std::cin.rdbuf(new ThroughStdin);
}
}
#endif

#if defined(__GLIBC__) && defined(__GLIBCXX__)
// The library's own would undo that, for nothing but speed.
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif
