package jhorn.internal.format;

/** Marks what prints as yyyy-mm-dd, so that a format can take it apart without loading the models of dates. */
public interface CalendarDay {}
