package org.sightline.page.teavm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that the page calls in place of the JDK's method of the same name. For an
 * instance method, the first parameter is the instance.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Replaces {
  /** The class whose method is replaced. */
  Class<?> value();
}
