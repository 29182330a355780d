/** Tournaments over any kind of entrant. */
module dev.houserules.brackets {
    requires static org.jspecify;

    exports dev.houserules.brackets;
}
