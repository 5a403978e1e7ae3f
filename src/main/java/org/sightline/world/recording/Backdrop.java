package org.sightline.world.recording;

import java.util.Base64;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/**
 * A picture that lies behind a map or a recording. A recording's picture covers the tiles or, if
 * there are none, has one pixel to each of the game's units.
 */
@SettingsRecord
public record Backdrop(
    @Setting(label = "Data", help = "The bytes of a PNG or a JPEG, in Base64.", required = true)
        String data,
    @Setting(
            label = "Width",
            help = "The picture's width.",
            unit = "px",
            min = 1,
            max = 1_000_000,
            required = true)
        int width,
    @Setting(
            label = "Height",
            help = "The picture's height.",
            unit = "px",
            min = 1,
            max = 1_000_000,
            required = true)
        int height)
    implements BackdropSettings {
  public static final Backdrop DEFAULTS = new Backdrop("", 1, 1);

  public byte[] bytes() {
    return Base64.getDecoder().decode(data);
  }

  /**
   * Returns the picture as a {@code data:} address. It always says PNG, since a reader tells the
   * kind of picture from its bytes.
   */
  public String address() {
    return "data:image/png;base64," + data;
  }
}
