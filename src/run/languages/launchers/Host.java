package candycan.launcher;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Plays one run after another in this JVM, each with its own classes, streams and threads. */
final class Host extends ThreadGroup implements Runnable {
  private static final int START = 2, END_OF_INPUT = 4, LEAVE = 030;
  private static final long FLUSH_MS = 20, UNWINDING_MS = 500;

  private final String className;
  private final InputStream in = System.in;
  private final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
  private final OutputStream err = new BufferedOutputStream(new FileOutputStream(FileDescriptor.err));
  private volatile boolean isOver, inputHasEnded;
  private volatile int status;

  /** Unwinds a run that has exited or was left. Nothing that it prints meanwhile is heard. */
  private static final class Over extends Error {
    Over() {
      super(null, null, false, false);
    }
  }

  Host(String className) {
    super("main");
    this.className = className;
  }

  void serve() throws IOException, InterruptedException {
    Locale locale = Locale.getDefault();
    for (String start = nextStart(); start != null; start = nextStart()) {
      isOver = inputHasEnded = false;
      status = 0;
      Launcher.setClock(start);
      Locale.setDefault(locale);
      System.setIn(new BufferedInputStream(new Input()));
      System.setOut(new Printer(new Output(out)));
      System.setErr(new PrintStream(new Output(err), false, "UTF-8"));
      new Thread(this, this, "main").start();
      awaitEnd();
      for (OutputStream stream : new OutputStream[] {err, out}) {
        stream.write(("\1\2ended" + status + "\3").getBytes());
        stream.flush();
      }
    }
  }

  @Override
  public void run() {
    try {
      Launcher.runMain(className);
    } catch (Throwable crash) {
      if (isOver) return;
      status = 1;
      uncaughtException(Thread.currentThread(), crash);
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable crash) {
    if (!isOver) super.uncaughtException(thread, crash);
  }

  /** Ends the run. The caller throws what this gives. */
  synchronized Error end(int exitStatus) {
    if (!isOver) status = exitStatus & 0xff;
    isOver = true;
    return new Over();
  }

  private String nextStart() throws IOException {
    int letter;
    do letter = in.read();
    while (letter >= 0 && letter != START);
    StringBuilder time = new StringBuilder();
    while ((letter = in.read()) >= '0') time.append((char) letter);
    return letter < 0 ? null : time.toString();
  }

  /** A run lasts as long as a JVM would. A thread that outlives it ends this JVM. */
  private void awaitEnd() throws IOException, InterruptedException {
    for (Thread thread; !isOver && (thread = anyThread(false)) != null; flush()) {
      thread.join(FLUSH_MS);
    }
    end(status);
    flush();
    for (Thread thread; (thread = anyThread(true)) != null; ) {
      thread.interrupt();
      thread.join(UNWINDING_MS);
      if (thread.isAlive()) Runtime.getRuntime().halt(status);
    }
  }

  private Thread anyThread(boolean evenDaemon) {
    Thread[] threads = new Thread[activeCount() + 1];
    enumerate(threads);
    for (Thread thread : threads) {
      if (thread != null && (evenDaemon || !thread.isDaemon())) return thread;
    }
    return null;
  }

  private void flush() throws IOException {
    err.flush();
    out.flush();
  }

  private final class Input extends InputStream {
    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      if (isOver) throw new Over();
      if (inputHasEnded) return -1;
      if (in.available() == 0) {
        out.write(Launcher.WAITING.getBytes());
        flush();
        Launcher.takeTimeToType();
      }
      int count = in.read(bytes, start, length);
      if (count < 0 || bytes[start] == LEAVE) throw end(0);
      inputHasEnded = bytes[start] == END_OF_INPUT;
      return inputHasEnded ? -1 : count;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
  }

  /** The lab prints each pile with `%4d`. Through Formatter, that is half of all that a JVM does here. */
  private static final class Printer extends PrintStream {
    Printer(OutputStream output) throws IOException {
      super(output, false, "UTF-8");
    }

    @Override
    public PrintStream format(String format, Object... values) {
      boolean isOneInt = values != null && values.length == 1 && values[0] instanceof Integer;
      boolean isPadded = format.length() == 3 && format.charAt(0) == '%' && format.charAt(2) == 'd';
      int width = isOneInt && isPadded ? format.charAt(1) - '0' : 0;
      if (width < 1 || width > 9) return super.format(format, values);
      String digits = values[0].toString();
      byte[] bytes = new byte[Math.max(width, digits.length())];
      for (int at = 0, from = digits.length() - bytes.length; at < bytes.length; at++, from++) {
        bytes[at] = (byte) (from < 0 ? ' ' : digits.charAt(from));
      }
      write(bytes, 0, bytes.length);
      return this;
    }
  }

  /** Closing or flushing this leaves the real stream alone. */
  private final class Output extends OutputStream {
    private final OutputStream real;

    Output(OutputStream real) {
      this.real = real;
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (isOver) throw new Over();
      real.write(bytes, start, length);
    }

    @Override
    public void write(int letter) throws IOException {
      write(new byte[] {(byte) letter}, 0, 1);
    }
  }
}
