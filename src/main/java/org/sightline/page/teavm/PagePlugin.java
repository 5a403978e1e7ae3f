package org.sightline.page.teavm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Fits TeaVM's library to the page, mainly by pointing calls at {@link Supplements}. */
public final class PagePlugin implements TeaVMPlugin, ResourceSupplier {
  /** Each supplement, by the class whose method it replaces and its own name and parameters. */
  private static final Set<String> SUPPLEMENTS =
      Stream.of(Supplements.class.getMethods())
          .filter(method -> method.isAnnotationPresent(Replaces.class))
          .map(
              method ->
                  key(
                      method.getAnnotation(Replaces.class).value().getName(),
                      method.getName(),
                      Stream.of(method.getParameterTypes()).map(ValueType::parse)))
          .collect(Collectors.toSet());

  /** Jackson writes digits with this deprecated constructor. */
  private static final String STRING_OF_ASCII = "java.lang.String.<init>([BIII)V";

  @Override
  public void install(TeaVMHost host) {
    host.add(
        (type, context) ->
            type.getMethods().stream()
                .filter(MethodHolder::hasProgram)
                .filter(method -> !method.getOwnerName().equals(Supplements.class.getName()))
                .forEach(
                    method -> method.getProgram().getBasicBlocks().forEach(PagePlugin::redirect)));
  }

  /** Supplies Markdown's table of the names of characters, such as &amp;amp;. */
  @Override
  public String[] supplyResources(ResourceSupplierContext context) {
    return new String[] {"org/commonmark/internal/util/entities.txt"};
  }

  private static String key(String owner, String name, Stream<ValueType> parameters) {
    return owner + "." + name + parameters.toList();
  }

  private static void redirect(BasicBlock block) {
    for (Instruction instruction : block) {
      if (instruction instanceof InvokeInstruction call) {
        if (call.getMethod().toString().equals(STRING_OF_ASCII)) {
          List<? extends Variable> given = call.getArguments();
          call.setMethod(MethodReference.parse("java.lang.String.<init>([BII)V"));
          call.setArguments(given.get(0), given.get(2), given.get(3));
        } else {
          supplement(call);
        }
      } else if (instruction instanceof NegateInstruction minus
          && minus.getOperandType() == NumericOperandType.DOUBLE) {
        replaceOperator(minus, "negate", minus.getReceiver(), minus.getOperand());
      } else if (instruction instanceof BinaryInstruction modulo
          && modulo.getOperation() == BinaryOperation.MODULO
          && modulo.getOperandType() == NumericOperandType.DOUBLE) {
        replaceOperator(
            modulo,
            "remainder",
            modulo.getReceiver(),
            modulo.getFirstOperand(),
            modulo.getSecondOperand());
      }
    }
  }

  /** Puts a call of a supplement in the place of an operator on doubles. */
  private static void replaceOperator(
      Instruction operator, String name, Variable result, Variable... operands) {
    ValueType[] signature = new ValueType[operands.length + 1];
    Arrays.fill(signature, ValueType.DOUBLE);
    InvokeInstruction call = new InvokeInstruction();
    call.setMethod(new MethodReference(Supplements.class.getName(), name, signature));
    call.setType(InvocationType.SPECIAL);
    call.setArguments(operands);
    call.setReceiver(result);
    operator.replace(call);
  }

  private static void supplement(InvokeInstruction call) {
    MethodReference called = call.getMethod();
    List<ValueType> types = new ArrayList<>(List.of(called.getParameterTypes()));
    List<Variable> arguments = new ArrayList<>(call.getArguments());
    if (call.getInstance() != null) {
      types.add(0, ValueType.object(called.getClassName()));
      arguments.add(0, call.getInstance());
    }
    if (SUPPLEMENTS.contains(key(called.getClassName(), called.getName(), types.stream()))) {
      types.add(called.getReturnType());
      call.setMethod(
          new MethodReference(
              Supplements.class.getName(), called.getName(), types.toArray(ValueType[]::new)));
      call.setArguments(arguments.toArray(Variable[]::new));
      call.setInstance(null);
      call.setType(InvocationType.SPECIAL);
    }
  }
}
