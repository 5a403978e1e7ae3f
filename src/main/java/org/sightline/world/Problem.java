package org.sightline.world;

/**
 * Something that makes a scenario unfit to run.
 *
 * @param place a JSON pointer to the value at fault, such as {@code /tanks/0/speed}
 * @param cause a plain sentence that quotes the key, value, id or limit
 */
public record Problem(String place, String cause) {}
