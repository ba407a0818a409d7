package candycan.launcher;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Runs the class that it is given. README.md has the protocol. */
public final class Launcher {
  static final String WAITING = "\1\2candycan\3";
  private static final long LONGEST_PAUSE_MS = 60_000;

  private static volatile long shiftMs;
  private static Host host;

  public static void main(String[] args) throws Throwable {
    if (System.getenv("CANDYCAN_HOST") != null) {
      host = new Host(args[0]);
      host.serve();
      return;
    }
    setClock(System.getenv("CANDYCAN_CLOCK"));
    // Under the buffer, so that only reads that really wait are marked.
    System.setIn(new BufferedInputStream(new MarkedInput()));
    runMain(args[0]);
  }

  /** Loads the program afresh, so that its static fields are new, and runs it. */
  static void runMain(String className) throws Throwable {
    ClassLoader loader = new Loader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      Class<?> program = Class.forName(className, true, loader);
      Method main;
      try {
        main = program.getDeclaredMethod("main", String[].class);
      } catch (NoSuchMethodException newerJava) {
        main = program.getDeclaredMethod("main");
      }
      main.setAccessible(true);
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      if (main.getParameterCount() == 0) main.invoke(instance);
      else main.invoke(instance, (Object) new String[0]);
    } catch (InvocationTargetException crash) {
      throw withoutOurFrames(crash.getCause());
    }
  }

  private static Throwable withoutOurFrames(Throwable crash) {
    StackTraceElement[] frames = crash.getStackTrace();
    int kept = frames.length;
    while (kept > 0 && isOurs(frames[kept - 1].getClassName())) kept--;
    crash.setStackTrace(Arrays.copyOf(frames, kept));
    return crash;
  }

  private static boolean isOurs(String className) {
    return className.startsWith(Loader.OURS) || className.matches(".*[.]reflect[.].*|java.lang.Thread");
  }

  static void setClock(String start) {
    long ms = start == null ? 0 : Long.parseLong(start);
    shiftMs = ms == 0 ? 0 : ms - System.currentTimeMillis();
  }

  static void takeTimeToType() {
    shiftMs += 1000;
  }

  private static final class MarkedInput extends FileInputStream {
    private final PrintStream out = System.out;

    MarkedInput() {
      super(FileDescriptor.in);
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      out.print(WAITING);
      out.flush();
      takeTimeToType();
      return super.read(bytes, start, length);
    }
  }

  // Loader points the program's calls of the JDK's methods of these names here.

  public static long currentTimeMillis() {
    return System.currentTimeMillis() + shiftMs;
  }

  public static void sleep(long ms) throws InterruptedException {
    boolean isPause = ms > 0 && ms <= LONGEST_PAUSE_MS && Thread.activeCount() == 1;
    if (!isPause) Thread.sleep(ms);
    else if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    else shiftMs += ms;
  }

  public static void sleep(TimeUnit unit, long time) throws InterruptedException {
    if (time > 0) sleep(unit.toMillis(time));
  }

  public static void exit(int status) {
    if (host == null) System.exit(status);
    else throw host.end(status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }
}
