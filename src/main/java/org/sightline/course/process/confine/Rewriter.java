package org.sightline.course.process.confine;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.process.child.Classes;
import org.sightline.course.process.child.StandIns;
import org.sightline.course.process.child.Work;

/**
 * Rewrites a student's classes so that they count their work and, if they are confined, throw in
 * place of using what is not allowed. A refusal comes when its line runs, so a {@code main} that
 * reads a file does no harm to a pathfinder beside it.
 */
public final class Rewriter {
  private static final String WORK = Type.getInternalName(Work.class);
  private static final String STAND_INS = Type.getInternalName(StandIns.class);

  /** A turn of a loop is one unit of work, and so is a call of the student's own method. */
  private static final int TURN = 1;

  private static final int LIBRARY_CALL = 10;

  /** The JDK's methods that are replaced by a method of the same name in {@link StandIns}. */
  private static final Set<String> STOOD_IN_FOR =
      Set.of(
          "java/lang/System.exit(I)V",
          "java/lang/Thread.sleep(J)V",
          "java/lang/Math.random()D",
          "java/util/Collections.shuffle(Ljava/util/List;)V");

  private static final Pattern OF_FILES =
      Pattern.compile("java/io/|java/nio/file/|java/util/(Scanner|Formatter)|FileHandler");

  private final AllowedJava allowed;
  private final boolean confined;

  private Rewriter(AllowedJava allowed, boolean confined) {
    this.allowed = allowed;
    this.confined = confined;
  }

  public static Classes rewrite(Classes classes, boolean confined) throws DoesNotCompile {
    Map<String, ClassNode> trees = new TreeMap<>();
    classes
        .byName()
        .forEach(
            (name, bytes) -> {
              ClassNode tree = new ClassNode();
              new ClassReader(bytes).accept(tree, 0);
              trees.put(name, tree);
            });
    Rewriter rewriter = new Rewriter(new AllowedJava(trees.values()), confined);
    Map<String, byte[]> rewritten = new TreeMap<>();
    try {
      trees.forEach(
          (name, tree) -> {
            tree.methods.forEach(rewriter::rewrite);
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            tree.accept(writer);
            rewritten.put(name, writer.toByteArray());
          });
    } catch (MethodTooLargeException e) {
      throw new DoesNotCompile(
          "The method " + e.getMethodName() + " is too long for its work to be counted.",
          DoesNotCompile.Complaint.Kind.MAY_COMPILE_ELSEWHERE);
    }
    return new Classes(rewritten, classes.main());
  }

  private void rewrite(MethodNode method) {
    InsnList code = method.instructions;
    Set<LabelNode> passed = new HashSet<>();
    AbstractInsnNode[] instructions = code.toArray();
    for (AbstractInsnNode instruction : instructions) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      } else if (targetsOf(instruction).anyMatch(passed::contains)) {
        code.insertBefore(instruction, spending(TURN));
      } else if (instruction instanceof MethodInsnNode call) {
        rewriteCall(code, call);
      } else if (instruction instanceof FieldInsnNode field) {
        guard(code, field, field.owner, field.name, field.desc);
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        // A method reference names its method here, and in no call.
        for (Object argument : dynamic.bsmArgs) {
          if (argument instanceof Handle handle) {
            guard(code, dynamic, handle.getOwner(), handle.getName(), handle.getDesc());
          }
        }
        code.insertBefore(dynamic, spending(LIBRARY_CALL));
      }
    }
    if (instructions.length > 0) {
      code.insert(entryOf(instructions));
    }
  }

  /**
   * Returns code that counts a call. It is given the method's first line, so that a stop here can
   * be reported with a line.
   */
  private static InsnList entryOf(AbstractInsnNode[] instructions) {
    InsnList entry = new InsnList();
    LabelNode start = new LabelNode();
    entry.add(start);
    Stream.of(instructions)
        .filter(LineNumberNode.class::isInstance)
        .findFirst()
        .ifPresent(first -> entry.add(new LineNumberNode(((LineNumberNode) first).line, start)));
    entry.add(spending(TURN));
    return entry;
  }

  private static Stream<LabelNode> targetsOf(AbstractInsnNode instruction) {
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt));
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt));
    }
    return instruction instanceof JumpInsnNode jump ? Stream.of(jump.label) : Stream.empty();
  }

  private void rewriteCall(InsnList code, MethodInsnNode call) {
    String member = call.owner + "." + call.name + call.desc;
    if (STOOD_IN_FOR.contains(member)) {
      call.owner = STAND_INS;
    } else if (member.equals("java/util/Random.<init>()V")) {
      code.insertBefore(call, new MethodInsnNode(Opcodes.INVOKESTATIC, STAND_INS, "seed", "()J"));
      call.desc = "(J)V";
    } else {
      guard(code, call, call.owner, call.name, call.desc);
      if (!allowed.isOwn(call.owner) && !call.owner.equals("java/lang/Math")) {
        code.insertBefore(call, spending(LIBRARY_CALL));
      }
    }
  }

  private void guard(
      InsnList code, AbstractInsnNode use, String owner, String name, String descriptor) {
    if (confined && !allowed.allows(owner, name, descriptor)) {
      code.insertBefore(
          use,
          new LdcInsnNode(owner.replace('/', '.') + (name.equals("<init>") ? "" : "." + name)));
      code.insertBefore(
          use,
          new MethodInsnNode(
              Opcodes.INVOKESTATIC,
              STAND_INS,
              OF_FILES.matcher(owner).find() ? "refuseFile" : "refuse",
              "(Ljava/lang/String;)V"));
    }
  }

  private static InsnList spending(int units) {
    InsnList code = new InsnList();
    code.add(new IntInsnNode(Opcodes.BIPUSH, units));
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, WORK, "spend", "(I)V"));
    return code;
  }
}
