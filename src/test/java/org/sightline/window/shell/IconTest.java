package org.sightline.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.kordamp.ikonli.Ikon;

class IconTest {
  @ParameterizedTest
  @EnumSource(Icon.class)
  void isThePacksIconOfThatName(Icon icon) throws ReflectiveOperationException {
    Class<?> pack =
        Class.forName("org.kordamp.ikonli.materialdesign2.MaterialDesign" + icon.name().charAt(0));
    Ikon theirs = (Ikon) pack.getField(icon.name()).get(null);
    assertThat(icon.getCode()).isEqualTo(theirs.getCode());
    assertThat(icon.getDescription()).isEqualTo(theirs.getDescription());
  }
}
