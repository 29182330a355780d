"""Writes the workbooks in this folder. Run it here, with openpyxl and LibreOffice installed."""
import datetime
import shutil
import subprocess
import tempfile

import openpyxl


def write(name, sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(name)


def dress_league(book):
    sheet = book["Scores"]
    for cells in ("A1:G1", "B3:B4", "B6:B7"):
        sheet.merge_cells(cells)
    for row in range(3, 9):
        sheet.cell(row, 1).number_format = "dd/mm/yyyy"
        sheet.cell(row, 4).number_format = "0"
        sheet.cell(row, 5).number_format = "0.0"
    book["Dues"].sheet_state = "hidden"


def dress_club(book):
    book["Foot"]["D2"].number_format = "0%"
    book["Mistyped"]["C2"].number_format = "d-mmm"


def scatter(book):
    book["Scores"]["XFD1048576"] = 1


early, late = datetime.date(2026, 3, 4), datetime.date(2026, 4, 1)
write("uncalculated.xlsx", {
    "Scores": [
        ["Wednesday pairs"],
        ["Date", "Team", "Bowler", "Entering Avg", "Game 1", "Game 2", "Series"],
        [late, "Owls", "Zoë", 153.9, 150, 160, "=E3+F3"],
        [late, None, 'Lee, "Ace"', 120, 101, '=IF(1=1,"",0)', "=SUM(E4:F4)"],
        [late, "Larks", "Max", 171, 180, 175, "=E5+F5"],
        [early, "Owls", "Zoë", 153.9, 140, 141, "=E6+F6"],
        [early, None, 'Lee, "Ace"', 120, 99, 98, "=E7+F7"],
        [early, "Larks", "Max", 171, 200, 201, "=E8+F8"]],
    "Dues": [["Zoë", 12]],
    "Spare": []}, dress_league)
write("club.xlsx", {
    "One": [["Bowler", "Game 1"], ["Zoë", 150], ["Max", 120]],
    "Two": [["Game 1", "Bowler"], [170, "Zoë"], [130, "Max"]],
    "Wrong": [["Bowler", "Game 1"], [], ["Zoë", "lots"]],
    "May": [["Home", "Away", "Score"], ["Owls", "Larks", "2-1"]],
    "June": [["Home", "Away", "Score"], ["Larks", "Wrens", "0-3"]],
    "Mistyped": [["Home", "Away", "Score"], ["Owls", "Larks", datetime.date(2026, 1, 2)]],
    "Foot": [["Name", "Health", "Attack", "Hit chance"], ["Pikeman", 60, 9, 0.7]],
    "Horse": [["Name", "Health", "Attack"], ["Lancer", 45, 12]]}, dress_club)
write("scattered.xlsx", {"Scores": [["Bowler", "Game 1"], ["Zoë", 150]]}, scatter)

with tempfile.TemporaryDirectory() as folder:
    for kind, name in (("xlsx", "league.xlsx"), ("csv:Text - txt - csv (StarCalc):44,34,76", "league.csv")):
        subprocess.run(["soffice", "-env:UserInstallation=file://" + folder + "/profile", "--headless",
                        "--convert-to", kind, "--outdir", folder, "uncalculated.xlsx"], check=True)
        shutil.copy(folder + "/uncalculated." + name.split(".")[1], name)
