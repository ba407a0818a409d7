package candycan.launcher;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Loads the program's classes, with their calls to exit, sleep and tell the time led to Launcher. */
final class Loader extends ClassLoader {
  static final String OURS = "candycan.launcher.";

  private static final List<String> STATIC_CALLS =
      Arrays.asList(
          "java/lang/System.exit(I)V",
          "java/lang/System.currentTimeMillis()J",
          "java/lang/Thread.sleep(J)V");
  private static final List<String> INSTANCE_CALLS =
      Arrays.asList("java/lang/Runtime.exit(I)V", "java/util/concurrent/TimeUnit.sleep(J)V");
  private static final List<String> WINDOWS =
      Arrays.asList(
          "javax.swing.JOptionPane", "javax.swing.JFrame", "javax.swing.JDialog", "java.awt.Frame");

  // From the JVM specification, "The class File Format". SIZES is by a constant's tag.
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  private static final int NAME_AND_TYPE = 12, HANDLE = 15, STATIC_HANDLE = 6;
  private static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
  private static final byte INVOKE_VIRTUAL = (byte) 0xb6, INVOKE_STATIC = (byte) 0xb8;

  private static final byte[] NOT_THE_PROGRAMS = {};
  private static final Map<String, byte[]> classFiles = new ConcurrentHashMap<>();

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    try {
      if (WINDOWS.contains(name)) refuseWindow();
      if (!classFiles.containsKey(name)) classFiles.put(name, read(name));
    } catch (IOException problem) {
      throw new ClassNotFoundException(name, problem);
    }
    byte[] bytes = classFiles.get(name);
    if (bytes == NOT_THE_PROGRAMS) return getParent().loadClass(name);
    return defineClass(name, bytes, 0, bytes.length, Loader.class.getProtectionDomain());
  }

  /** An IDE copies the files that lie among the sources to where the classes are. */
  @Override
  protected URL findResource(String name) {
    try (Stream<Path> files = Files.walk(Paths.get("."))) {
      Path found = files.filter(file -> file.endsWith(name)).findFirst().orElse(null);
      return found == null ? null : found.toUri().toURL();
    } catch (IOException problem) {
      return null;
    }
  }

  /** A program would catch the real exception as bad input, and ask again forever. */
  private static void refuseWindow() throws IOException {
    new FileOutputStream(FileDescriptor.err).write("java.awt.HeadlessException\n".getBytes());
    Runtime.getRuntime().halt(1);
  }

  private static byte[] read(String name) throws IOException {
    File file = new File(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
    if (name.startsWith(OURS) || !file.isFile()) return NOT_THE_PROGRAMS;
    return new ClassFile(Files.readAllBytes(file.toPath())).redirected();
  }

  private static final class ClassFile {
    private final ByteBuffer bytes;
    /** Where each constant starts. The first, which is unused, holds where they end. */
    private final int[] constants;
    private final ByteArrayOutputStream added = new ByteArrayOutputStream();
    private final DataOutputStream adding = new DataOutputStream(added);
    private int count;

    ClassFile(byte[] content) {
      bytes = ByteBuffer.wrap(content);
      count = number(8);
      constants = new int[count];
      int at = 10;
      for (int index = 1; index < count; index++) {
        constants[index] = at;
        int tag = bytes.get(at);
        at += SIZES[tag] + (tag == UTF8 ? number(at + 1) : 0);
        if (tag == LONG || tag == DOUBLE) index++;
      }
      constants[0] = at;
    }

    byte[] redirected() throws IOException {
      int launcher = add(CLASS, add("candycan/launcher/Launcher"));
      for (int index = 1; index < constants.length; index++) {
        int at = constants[index];
        if (bytes.get(at) != METHOD) continue;
        String owner = text(number(constants[number(at + 1)] + 1));
        int nameAndType = constants[number(at + 3)];
        int name = number(nameAndType + 1);
        String type = text(number(nameAndType + 3));
        String call = owner + "." + text(name) + type;
        if (INSTANCE_CALLS.contains(call)) {
          String withReceiver = "(L" + owner + ";" + type.substring(1);
          bytes.putShort(at + 3, (short) add(NAME_AND_TYPE, name, add(withReceiver)));
          makeStatic(index);
        } else if (!STATIC_CALLS.contains(call)) continue;
        bytes.putShort(at + 1, (short) launcher);
      }
      bytes.putShort(8, (short) count);
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      whole.write(bytes.array(), 0, constants[0]);
      added.writeTo(whole);
      whole.write(bytes.array(), constants[0], bytes.limit() - constants[0]);
      return whole.toByteArray();
    }

    /** Changes each use of an instance method, by a method reference or in code. */
    private void makeStatic(int method) {
      for (int index = 1; index < constants.length; index++) {
        int at = constants[index];
        if (bytes.get(at) == HANDLE && number(at + 2) == method) bytes.put(at + 1, (byte) STATIC_HANDLE);
      }
      int at = constants[0] + 8 + 2 * number(constants[0] + 6);
      for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
        int members = number(at);
        for (at += 2; members > 0; members--) {
          int attributes = number(at + 6);
          for (at += 8; attributes > 0; attributes--, at += 6 + bytes.getInt(at + 2)) {
            if (text(number(at)).equals("Code")) makeStatic(method, at + 14, bytes.getInt(at + 10));
          }
        }
      }
    }

    private void makeStatic(int method, int code, int length) {
      for (int at = code; at < code + length - 2; at++) {
        if (bytes.get(at) == INVOKE_VIRTUAL && number(at + 1) == method) bytes.put(at, INVOKE_STATIC);
      }
    }

    private int number(int at) {
      return bytes.getShort(at) & 0xffff;
    }

    private String text(int index) {
      return new String(bytes.array(), constants[index] + 3, number(constants[index] + 1));
    }

    private int add(String text) throws IOException {
      adding.write(UTF8);
      adding.writeUTF(text);
      return count++;
    }

    private int add(int tag, int... indexes) throws IOException {
      adding.write(tag);
      for (int index : indexes) adding.writeShort(index);
      return count++;
    }
  }
}
