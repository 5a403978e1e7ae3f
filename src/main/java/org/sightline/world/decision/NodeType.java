package org.sightline.world.decision;

/** The kinds of node in a behaviour tree, with Colledanchise and Ögren's symbols. */
public enum NodeType {
  SELECTOR("?", "Ticks its children in order until one succeeds or is running."),
  SEQUENCE("→", "Ticks its children in order until one fails or is running."),
  INVERT("¬", "Swaps its child's success and failure."),
  REPEAT("↻", "Starts its child again each time that it succeeds."),
  COOLDOWN("δ", "Once its child has run, fails for a number of frames."),
  IF("", "Succeeds if its condition holds, and otherwise fails."),
  DO("", "Runs a behaviour. It succeeds on arriving, and fails if stuck or unreachable.");

  private final String symbol;
  private final String help;

  NodeType(String symbol, String help) {
    this.symbol = symbol;
    this.help = help;
  }

  public String symbol() {
    return symbol;
  }

  public String help() {
    return help;
  }

  /** Whether a node of this type has a list of children. */
  public boolean isComposite() {
    return this == SELECTOR || this == SEQUENCE;
  }

  /** Whether a node of this type has exactly one child. */
  public boolean isDecorator() {
    return this == INVERT || this == REPEAT || this == COOLDOWN;
  }
}
