package org.sightline.course.export;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.resolver.ClasspathResolver;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** HTML from templates, which escape every value that is not in triple braces. */
public final class Pages {
  /** Every report and page of feedback has this near its top. */
  public static final String SIGNATURE =
      "content=\"default-src 'none'; style-src 'unsafe-inline'\"";

  /** Compiles each template once, and keeps it. */
  private static final DefaultMustacheFactory TEMPLATES =
      new DefaultMustacheFactory(new ClasspathResolver("org/sightline/course/export"));

  private Pages() {}

  /** Fills the template of this name, which lies beside this class. */
  public static byte[] fill(String template, Map<String, ?> values) {
    StringWriter page = new StringWriter();
    TEMPLATES.compile(template).execute(page, values);
    return page.toString().getBytes(StandardCharsets.UTF_8);
  }
}
