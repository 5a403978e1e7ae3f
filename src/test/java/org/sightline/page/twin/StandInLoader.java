package org.sightline.page.twin;

import java.io.IOException;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Loads a copy of the page's classes that a JVM can run. The page reaches the browser only through
 * static native methods, and in this copy each of them calls {@link StandInBrowser}.
 */
public final class StandInLoader extends ClassLoader {
  private static final Handle LINK =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          Type.getInternalName(StandInBrowser.class),
          "link",
          MethodType.methodType(
                  CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class)
              .toMethodDescriptorString(),
          false);

  public StandInLoader() {
    super(StandInLoader.class.getClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("org.sightline.") && !name.startsWith("org.teavm.jso.")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try {
      byte[] code =
          rewritten(IOUtils.resourceToByteArray(name.replace('.', '/') + ".class", getParent()));
      return defineClass(name, code, 0, code.length);
    } catch (IOException missing) {
      throw new ClassNotFoundException(name, missing);
    }
  }

  private static byte[] rewritten(byte[] code) {
    ClassNode type = new ClassNode();
    new ClassReader(code).accept(type, 0);
    int staticNative = Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE;
    for (MethodNode method : type.methods) {
      if ((method.access & staticNative) == staticNative) {
        method.access &= ~Opcodes.ACC_NATIVE;
        int slot = 0;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
          method.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
          slot += parameter.getSize();
        }
        method.visitInvokeDynamicInsn(method.name, method.desc, LINK);
        method.visitInsn(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN));
      }
    }
    // TeaVM's strings and arrays are opaque, so the stand-in makes empty ones as tokens.
    if (type.name.endsWith("/JSString")) {
      type.access &= ~Opcodes.ACC_ABSTRACT;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }
}
