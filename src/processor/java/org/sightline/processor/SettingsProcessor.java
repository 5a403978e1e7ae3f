package org.sightline.processor;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Writes the interface {@code XSettings} for each record {@code X} marked {@code SettingsRecord}.
 */
@SupportedAnnotationTypes(SettingsProcessor.MARK)
public final class SettingsProcessor extends AbstractProcessor {
  static final String MARK = "org.sightline.world.setting.SettingsRecord";

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> marks, RoundEnvironment round) {
    for (TypeElement mark : marks) {
      for (TypeElement record : ElementFilter.typesIn(round.getElementsAnnotatedWith(mark))) {
        try {
          write(record);
        } catch (BadDeclaration bad) {
          report(bad.toString(), bad.element());
        } catch (IOException failure) {
          report("Cannot write " + record + "Settings: " + failure.getMessage(), record);
        }
      }
    }
    return true;
  }

  private void write(TypeElement record) throws BadDeclaration, IOException {
    if (record.getKind() != ElementKind.RECORD || record.getNestingKind().isNested()) {
      throw new BadDeclaration(record, "must be a record in a file of its own");
    }
    if (ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
        .noneMatch(field -> field.getSimpleName().contentEquals("DEFAULTS"))) {
      throw new BadDeclaration(record, "needs a constant DEFAULTS, with each setting's default");
    }
    List<Component> components = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      components.add(Component.of(component, processingEnv.getElementUtils()));
    }
    String source =
        InterfaceSource.of(
            record.getEnclosingElement().toString(),
            record.getSimpleName().toString(),
            roles(record),
            components);
    try (Writer out =
        processingEnv.getFiler().createSourceFile(record + "Settings", record).openWriter()) {
      out.write(source);
    }
  }

  /**
   * Returns the record's interfaces, which the generated one extends. The generated {@code
   * withGoal} then implements {@code Chase.withGoal}, for example, and the record need not.
   */
  private static List<String> roles(TypeElement record) {
    return record.getInterfaces().stream()
        .filter(role -> role.getKind() == TypeKind.DECLARED)
        .map(Object::toString)
        .filter(name -> !name.equals(record + "Settings"))
        .toList();
  }

  private void report(String message, Element at) {
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, at);
  }
}
