package dev.houserules.dodger;

/** The exact interval for a chance, from how often it came up. A statistics library would bring this engine nine more jars. */
final class ClopperPearson {
    private ClopperPearson() {}

    /** The chance at which as many as were seen, or more, would come up with half the error rate. */
    static double low(int seen, int trials, double errorRate) {
        double low = 0;
        double high = (double) seen / trials;
        while (high - low > 1e-13) {
            double middle = (low + high) / 2;
            if (atLeast(seen, trials, middle) < errorRate / 2) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    static double high(int seen, int trials, double errorRate) {
        return 1 - low(trials - seen, trials, errorRate);
    }

    /** The binomial tail. Each count is weighed against the one seen, so no factorial is needed. */
    private static double atLeast(int seen, int trials, double chance) {
        double odds = chance / (1 - chance);
        double above = 1;
        double weight = 1;
        for (int count = seen; count < trials && weight > 1e-18; count++) {
            weight *= odds * (trials - count) / (count + 1);
            above += weight;
        }
        double below = 0;
        weight = 1;
        for (int count = seen; count > 0 && weight > 1e-18 && below < 1e100; count--) {
            weight *= count / (odds * (trials - count + 1));
            below += weight;
        }
        return above / (above + below);
    }
}
