package org.sightline.page.teavm;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Points calls at {@link Supplements} where that has a method of the same name. */
public final class PagePlugin extends SimpleSubstitutionPolicy
    implements TeaVMPlugin, ResourcesPolicy {
  private static final Set<String> REPLACED =
      Set.of(
          "java.lang.Character.toString(I)Ljava/lang/String;",
          "java.lang.Double.parseDouble(Ljava/lang/String;)D",
          "java.lang.Double.toString(D)Ljava/lang/String;");

  /** Jackson writes digits with this deprecated constructor. */
  private static final String STRING_OF_ASCII = "java.lang.String.<init>([BIII)V";

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(
            name ->
                name.equals("java.util.concurrent.locks.ReentrantLock")
                    || name.equals("java.util.concurrent.atomic.AtomicReferenceArray"))
        .replacePackage("java.util.concurrent", "org.sightline.page.teavm");
  }

  @Override
  public void install(TeaVMHost host) {
    host.add(
        (type, context) ->
            type.getMethods().stream()
                .filter(MethodHolder::hasProgram)
                .forEach(
                    method -> method.getProgram().getBasicBlocks().forEach(PagePlugin::redirect)));
  }

  /** The names of characters, such as &amp;amp;, for Markdown. */
  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    return new String[] {"org/commonmark/internal/util/entities.txt"};
  }

  private static void redirect(BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof InvokeInstruction call) {
        String called = call.getMethod().toString();
        if (REPLACED.contains(called)) {
          call.setMethod(
              new MethodReference(Supplements.class.getName(), call.getMethod().getDescriptor()));
        } else if (called.matches("java\\.util\\.stream\\.(Int)?Stream\\.distinct\\(.*")) {
          ValueType stream = call.getMethod().getReturnType();
          call.setMethod(
              new MethodReference(Supplements.class.getName(), "distinct", stream, stream));
          call.setArguments(call.getInstance());
          call.setInstance(null);
          call.setType(InvocationType.SPECIAL);
        } else if (called.equals(STRING_OF_ASCII)) {
          List<? extends Variable> given = call.getArguments();
          call.setMethod(MethodReference.parse("java.lang.String.<init>([BII)V"));
          call.setArguments(given.get(0), given.get(2), given.get(3));
        }
      }
    }
  }
}
