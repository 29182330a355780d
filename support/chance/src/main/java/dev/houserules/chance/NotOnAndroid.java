package dev.houserules.chance;

/** Exempts a method from the build's check against Android. Nothing else in the jar may call it. */
@interface NotOnAndroid {}
