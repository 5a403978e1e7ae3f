package org.sightline.course.process;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.course.process.child.Classes;
import org.sightline.course.process.child.Lines;
import org.sightline.trace.Listing;

/**
 * Rewrites one of a student's methods so that it tells {@link Lines} of each line, of each variable
 * that it sets, and of each object that it may change.
 */
final class LineRewriter {
  private static final String LINES = Type.getInternalName(Lines.class);
  private static final String OBJECT_AND_NAME = "(Ljava/lang/Object;Ljava/lang/String;)V";

  /** Libraries call these methods many times in one line, so their lines are not steps. */
  private static final Set<String> UNWATCHED =
      Set.of("equals", "hashCode", "compareTo", "compare", "toString", "<clinit>");

  private static final Pattern CHANGING =
      Pattern.compile(
          "(add|offer|put|push|poll|pop|remove|clear|set|sort|fill|reverse|swap|shuffle|merge|compute|replace|retain).*");

  /** The methods that go through the whole of a list or a queue. */
  private static final Set<String> SCANNING =
      Set.of(
          "contains(Ljava/lang/Object;)Z",
          "remove(Ljava/lang/Object;)Z",
          "indexOf(Ljava/lang/Object;)I");

  private static final Map<Integer, Class<?>> BOXES =
      Map.of(
          Type.BOOLEAN,
          Boolean.class,
          Type.CHAR,
          Character.class,
          Type.BYTE,
          Byte.class,
          Type.SHORT,
          Short.class,
          Type.INT,
          Integer.class,
          Type.LONG,
          Long.class,
          Type.FLOAT,
          Float.class,
          Type.DOUBLE,
          Double.class);

  /**
   * The type of the value that each instruction from IASTORE to SASTORE stores, as it lies on the
   * stack.
   */
  private static final List<Type> STORED =
      Stream.of("I", "J", "F", "D", "Ljava/lang/Object;", "I", "I", "I")
          .map(Type::getType)
          .toList();

  private final MethodNode method;
  private final List<AbstractInsnNode> instructions;
  private final String name;
  private final String file;

  private final List<String> rows;

  private LineRewriter(ClassNode owner, MethodNode method, String file, List<String> rows) {
    this.rows = rows;
    this.method = method;
    this.file = file;
    instructions = List.of(method.instructions.toArray());
    name = JavaOutline.simpleName(owner) + (method.name.equals("<init>") ? "" : "." + method.name);
  }

  /**
   * Returns the classes as they report their lines. A class that would be too large for that stays
   * as it is.
   */
  static Classes rewrite(
      Classes classes, Map<String, String> fileNames, Map<String, Listing> listings) {
    Map<String, byte[]> rewritten = new TreeMap<>();
    classes
        .byName()
        .forEach(
            (name, bytes) -> {
              ClassNode tree = JavaOutline.treeOf(bytes);
              String file = fileNames.getOrDefault(tree.sourceFile, "");
              tree.methods.stream()
                  .filter(method -> method.localVariables != null)
                  .forEach(
                      method ->
                          new LineRewriter(
                                  tree, method, file, requireNonNull(listings.get(file)).rows())
                              .rewrite());
              try {
                ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                tree.accept(writer);
                rewritten.put(name, writer.toByteArray());
              } catch (MethodTooLargeException tooLarge) {
                rewritten.put(name, bytes);
              }
            });
    return new Classes(rewritten, classes.main());
  }

  private void rewrite() {
    boolean isWatched =
        !UNWATCHED.contains(method.name)
            && (method.access & Opcodes.ACC_SYNTHETIC) == 0
            && !isGetter();
    int first = firstInstruction();
    for (int index = first; index < instructions.size(); index++) {
      AbstractInsnNode instruction = instructions.get(index);
      touch(instruction);
      if (instruction instanceof MethodInsnNode call
          && call.owner.startsWith("java/util/")
          && SCANNING.contains(call.name + call.desc)) {
        handOver("scan", call, List.of(Type.getType(Object.class)));
      }
      if (isWatched) {
        report(instruction, index);
      }
    }
    if (isWatched) {
      method.instructions.insertBefore(instructions.get(first), entry());
    }
  }

  /**
   * Whether the method only works out a value from its object's fields, as a comparator asks it to.
   */
  private boolean isGetter() {
    return method.desc.startsWith("()")
        && !method.desc.endsWith("V")
        && instructions.stream()
                .filter(LineNumberNode.class::isInstance)
                .map(line -> ((LineNumberNode) line).line)
                .distinct()
                .count()
            == 1;
  }

  /** A constructor may do nothing with its object until the superclass's constructor has run. */
  private int firstInstruction() {
    int made = 0;
    for (int index = 0; method.name.equals("<init>") && index < instructions.size(); index++) {
      made += instructions.get(index).getOpcode() == Opcodes.NEW ? 1 : 0;
      if (instructions.get(index) instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && made-- == 0) {
        return index + 1;
      }
    }
    return 0;
  }

  private InsnList entry() {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(name));
    code.add(new LdcInsnNode(file));
    code.add(call("enter", "(Ljava/lang/String;Ljava/lang/String;)V"));
    JavaOutline.argumentsOf(method).forEach(argument -> code.add(variable(argument)));
    code.add(
        new LdcInsnNode(
            instructions.stream()
                .filter(LineNumberNode.class::isInstance)
                .mapToInt(line -> ((LineNumberNode) line).line)
                .findFirst()
                .orElse(0)));
    code.add(call("called", "(I)V"));
    return code;
  }

  private void report(AbstractInsnNode instruction, int index) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof LineNumberNode line) {
      beginLine(line, index);
    } else if (instruction instanceof IincInsnNode
        || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)) {
      int slot =
          instruction instanceof IincInsnNode increase
              ? increase.var
              : ((VarInsnNode) instruction).var;
      // A new variable's range begins just after its first store.
      method.localVariables.stream()
          .filter(
              local ->
                  local.index == slot
                      && instructions.indexOf(local.start) <= index + 1
                      && index < instructions.indexOf(local.end))
          .findFirst()
          .ifPresent(local -> method.instructions.insert(instruction, variable(local)));
    } else if (opcode == Opcodes.PUTSTATIC && instruction instanceof FieldInsnNode field) {
      method.instructions.insertBefore(
          field, copyOfTop(Type.getType(field.desc), field.name, "staticField"));
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      InsnList code =
          opcode == Opcodes.RETURN
              ? new InsnList()
              : copyOfTop(Type.getReturnType(method.desc), LineLog.RETURNED, "variable");
      code.add(new InsnNode(opcode == Opcodes.RETURN ? Opcodes.ICONST_0 : Opcodes.ICONST_1));
      code.add(call("leave", "(Z)V"));
      method.instructions.insertBefore(instruction, code);
    }
  }

  private void beginLine(LineNumberNode line, int index) {
    AbstractInsnNode next =
        instructions.stream()
            .skip(index)
            .filter(each -> each.getOpcode() >= 0)
            .findFirst()
            .orElseThrow();
    // The count of work at a method's entry has the method's first line too.
    if (index < 2
        && instructions.stream()
            .skip(index + 1L)
            .anyMatch(other -> other instanceof LineNumberNode same && same.line == line.line)) {
      return;
    }
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(name));
    // A closing brace has a line of its own in the class file, but is no step.
    code.add(
        new LdcInsnNode(
            line.line <= rows.size() && rows.get(line.line - 1).strip().equals("}")
                ? 0
                : line.line));
    code.add(call("line", "(Ljava/lang/String;I)V"));
    // A stack map names a new object by the label of its NEW, so nothing may come between those
    // two.
    if (next.getOpcode() == Opcodes.NEW) {
      method.instructions.insert(next, code);
    } else {
      method.instructions.insertBefore(next, code);
    }
  }

  private void touch(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.PUTFIELD && instruction instanceof FieldInsnNode field) {
      handOver("touch", field, List.of(Type.getType(field.desc)));
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      handOver("touch", instruction, List.of(Type.INT_TYPE, STORED.get(opcode - Opcodes.IASTORE)));
    } else if (instruction instanceof MethodInsnNode call
        && call.owner.startsWith("java/util/")
        && CHANGING.matcher(call.name).matches()) {
      List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
      if (opcode != Opcodes.INVOKESTATIC) {
        handOver("touch", call, arguments);
      } else if (!arguments.isEmpty() && arguments.get(0).getSort() >= Type.ARRAY) {
        handOver("touch", call, arguments.subList(1, arguments.size()));
      }
    }
  }

  /**
   * Gives a hook the object that lies on the stack under values of these types, which wait in spare
   * locals meanwhile.
   */
  private void handOver(String hook, AbstractInsnNode use, List<Type> above) {
    InsnList code = new InsnList();
    code.add(new InsnNode(Opcodes.DUP));
    code.add(call(hook, "(Ljava/lang/Object;)V"));
    int slot = method.maxLocals;
    for (Type type : above) {
      code.insert(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), slot));
      code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), slot));
      slot += type.getSize();
    }
    method.instructions.insertBefore(use, code);
  }

  private static InsnList variable(LocalVariableNode local) {
    Type type = Type.getType(local.desc);
    return reporting(
        new VarInsnNode(type.getOpcode(Opcodes.ILOAD), local.index), type, local.name, "variable");
  }

  private static InsnList copyOfTop(Type type, String as, String hook) {
    return reporting(
        new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP), type, as, hook);
  }

  private static InsnList reporting(AbstractInsnNode load, Type type, String as, String hook) {
    InsnList code = new InsnList();
    code.add(load);
    Class<?> box = BOXES.get(type.getSort());
    if (box != null) {
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC,
              Type.getInternalName(box),
              "valueOf",
              Type.getMethodDescriptor(Type.getType(box), type)));
    }
    code.add(new LdcInsnNode(as));
    code.add(call(hook, OBJECT_AND_NAME));
    return code;
  }

  private static MethodInsnNode call(String hook, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, LINES, hook, descriptor);
  }
}
