package candycan;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs the class that it is given, and prints the checker's marker before each read of stdin. */
public final class CandycanLauncher extends FileInputStream {
  private CandycanLauncher() {
    super(FileDescriptor.in);
  }

  @Override
  public int read(byte[] bytes, int start, int length) throws IOException {
    System.out.print("\1\2candycan\3");
    System.out.flush();
    return super.read(bytes, start, length);
  }

  public static void main(String[] args) throws Throwable {
    // Under the buffer, so that only reads that really wait are marked.
    System.setIn(new BufferedInputStream(new CandycanLauncher()));
    Class<?> program = Class.forName(args[0]);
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
    try {
      if (main.getParameterCount() == 0) main.invoke(instance);
      else main.invoke(instance, (Object) new String[0]);
    } catch (InvocationTargetException crash) {
      throw crash.getCause();
    }
  }
}
