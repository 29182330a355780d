/** Not API: what jqwik finds as a service. */
@NullMarked
package dev.houserules.testkit.internal;

import org.jspecify.annotations.NullMarked;
