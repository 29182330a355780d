open module example {
    requires dev.houserules.bowling;
    requires dev.houserules.dodger;
    requires dev.houserules.middleearth;
    requires dev.houserules.scenarios;

    provides dev.houserules.scenarios.CustomGame with
            example.Coins;
}
