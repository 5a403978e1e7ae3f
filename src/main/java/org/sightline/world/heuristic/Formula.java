package org.sightline.world.heuristic;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.objecthunter.exp4j.Expression;
import net.objecthunter.exp4j.ExpressionBuilder;
import net.objecthunter.exp4j.function.Function;
import net.objecthunter.exp4j.operator.Operator;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * A heuristic that the user has typed, such as {@code max(dx, dy) + 0.41 * min(dx, dy)}. It is only
 * ever arithmetic.
 */
public final class Formula implements Estimate {
  public static final int LONGEST = 200;

  /**
   * The words that a formula may use. The library knows others, such as sin, but their last bit may
   * differ between machines.
   */
  private static final List<String> WORDS =
      List.of("dx", "dy", "min", "max", "sqrt", "abs", "floor", "ceil");

  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  private static final Operator POWER =
      new Operator("^", 2, false, Operator.PRECEDENCE_POWER) {
        @Override
        public double apply(double... values) {
          return FastMath.pow(values[0], values[1]);
        }
      };

  private final String text;
  private final Expression expression;

  /** Reads a formula, or throws {@link IllegalArgumentException} with the reason why it cannot. */
  public Formula(String text) {
    this.text = text;
    if (text.length() > LONGEST) {
      throw new IllegalArgumentException("a formula may have " + LONGEST + " characters at most");
    }
    String plain =
        text.toLowerCase(Locale.ROOT)
            .replace('×', '*')
            .replace('−', '-')
            .replace("**", "^")
            .replace("²", "^2")
            .replace("√2", "sqrt(2)")
            .replace("√", "sqrt");
    for (Matcher word = WORD.matcher(plain); word.find(); ) {
      if (!WORDS.contains(word.group())) {
        throw new IllegalArgumentException(
            "\""
                + word.group()
                + "\" is unknown; use octile, manhattan, euclidean, chebyshev, zero or landmarks,"
                + " or a formula with "
                + String.join(", ", WORDS));
      }
    }
    try {
      expression =
          new ExpressionBuilder(plain)
              .variables("dx", "dy")
              .functions(ofTwo("min", Math::min), ofTwo("max", Math::max))
              .operator(POWER)
              .build();
      expression.setVariable("dx", 3).setVariable("dy", 2).evaluate();
    } catch (RuntimeException unreadable) {
      throw new IllegalArgumentException(
          "its brackets, commas or operators do not match up, or it divides by zero; write it like"
              + " max(dx, dy) + 0.41 * min(dx, dy)",
          unreadable);
    }
  }

  private static Function ofTwo(String name, DoubleBinaryOperator work) {
    return new Function(name, 2) {
      @Override
      public double apply(double... values) {
        return work.applyAsDouble(values[0], values[1]);
      }
    };
  }

  /** Returns the formula's value, or 0 where the formula is negative or has no value. */
  @Override
  public synchronized double of(double dx, double dy) {
    try {
      double h = expression.setVariable("dx", dx).setVariable("dy", dy).evaluate();
      return h > 0 ? h : 0;
    } catch (ArithmeticException dividedByZero) {
      return 0;
    }
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Formula formula && text.equals(formula.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
