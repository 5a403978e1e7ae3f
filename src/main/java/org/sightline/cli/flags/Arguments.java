package org.sightline.cli.flags;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.files.tiled.TileIds;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.NamedValues;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.ValueType;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags, and refuses bad ones in plain words. */
public final class Arguments {
  private static final Pattern CELL =
      Pattern.compile("[(\\[]?\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*[)\\]]?");

  private Arguments() {}

  public static Path path(String typed) {
    if (typed.isEmpty()) {
      throw refusal(typed, "is empty, but must be a file name");
    }
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      throw refusal(typed, "is not a file name that this system and its language setting allow");
    }
  }

  static boolean isCell(String typed) {
    return CELL.matcher(typed.strip()).matches();
  }

  public static Cell cell(String typed) {
    Matcher cell = CELL.matcher(typed.strip());
    if (!cell.matches()) {
      throw refusal(typed, "is not a cell; write its column and row, as in 3,4");
    }
    return new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
  }

  public static Point point(String typed) {
    String[] parts = typed.strip().replaceAll("^[(\\[]|[)\\]]$", "").split(",", -1);
    if (parts.length != 2) {
      throw refusal(typed, "is not a point; write its x and y, as in 48,80.5");
    }
    return new Point(
        numberFrom(parts[0], -Limits.COORDINATE, Limits.COORDINATE),
        numberFrom(parts[1], -Limits.COORDINATE, Limits.COORDINATE));
  }

  public static double numberFrom(String typed, int least, int most) {
    double number = number(typed);
    if (number < least || number > most) {
      throw refusal(typed, "must be from " + least + " to " + most);
    }
    return number;
  }

  public static int wholeNumber(String typed, int least, int most) {
    double number = number(typed, "8");
    if (number != Math.rint(number) || number < least || number > most) {
      throw refusal(typed, "must be a whole number from " + least + " to " + most);
    }
    return (int) number;
  }

  /** Returns a flag's value, but refuses a value that is out of range for this file. */
  public static int within(Path file, String name, int value, int least, int most) throws BadInput {
    if (value < least || value > most) {
      throw new BadInput(
          file.toString(), name + " is " + value + ", but must be from " + least + " to " + most);
    }
    return value;
  }

  /** Reads a flag's value for a setting, and checks it as a file's value would be checked. */
  static @Nullable Object setting(Key key, String typed) {
    if (NamedValues.meansAbsent(key, typed)) {
      return null;
    }
    if (key.type() instanceof ValueType.Named named) {
      return named(typed, named.choices());
    }
    if (key.type() == ValueType.Basic.ESTIMATE) {
      try {
        return NamedValues.estimate(typed);
      } catch (IllegalArgumentException unreadable) {
        throw refusal(typed, "cannot be read; " + unreadable.getMessage());
      }
    }
    double number = number(typed);
    Optional<String> objection = key.objectionTo(number);
    if (objection.isPresent()) {
      throw refusal(typed, objection.get());
    }
    if (key.type() == ValueType.Basic.WHOLE_NUMBER) {
      return wholeNumber(typed, (int) key.min(), (int) key.max());
    }
    return number;
  }

  public static <E extends Enum<?>> E named(String typed, List<E> choices) {
    return NamedValues.find(typed, choices)
        .orElseThrow(
            () ->
                refusal(
                    typed, "is unknown; " + Wording.advice(typed, NamedValues.spellings(choices))));
  }

  private static double number(String typed) {
    return number(typed, "8 or 2.5");
  }

  private static double number(String typed, String example) {
    try {
      // Double.parseDouble would also take "NaN" and "2f".
      return new BigDecimal(typed.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(typed, "is not a number like " + example);
    }
  }

  private static TypeConversionException refusal(String typed, String why) {
    return new TypeConversionException(Wording.quoted(typed) + " " + why);
  }

  public static TileIds tileIds(String typed) {
    try {
      return TileIds.parse(typed);
    } catch (IllegalArgumentException bad) {
      throw new TypeConversionException(String.valueOf(bad.getMessage()));
    }
  }
}
