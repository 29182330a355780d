package dev.houserules.scenarios.internal.table.workbook;

/** Why a workbook that is not damaged cannot be read, in the user's words. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** One of the codes of a fault. */
    final String reason;

    Refusal(String reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }
}
