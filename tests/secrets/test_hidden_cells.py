"""The rows, columns and sheets that a workbook hides, or names as the GM's."""

import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.worksheet.filters import AutoFilter
from openpyxl.worksheet.table import Table

GAME = "kind: game\nfields: {pack: {type: list, from: things}}\ncatalogues: {things: {weight: 1}}\nthings: "
THINGS = [["Name", "Weight", "Text"], ["Knife", 2, "Poisoned."], ["Idol", 3, ""]]
STATS = "9, 8, 7, 7, 6, 5, 10"


def workbook(rows, hidden_rows=(), hidden_columns=""):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for row in hidden_rows:
        book.active.row_dimensions[row].hidden = True
    for column in hidden_columns:
        book.active.column_dimensions[column].hidden = True
    return book


def things(desk, file, *options):
    return desk.run("list", "things", "--system", desk.write("g.yaml", GAME + file), *options)


def save_ods(visibility):
    def row(cells, attribute=""):
        texts = (
            f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>' for cell in cells
        )
        return f"<table:table-row {attribute}>{''.join(texts)}</table:table-row>"

    columns = (
        '<table:table-column/><table:table-column table:number-columns-repeated="999" table:visibility="collapse"/>'
    )
    rows = row(THINGS[0]) + row(THINGS[1]) + row(THINGS[2], f'table:visibility="{visibility}"')
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = f'<office:spreadsheet><table:table table:name="A">{columns}{rows}</table:table></office:spreadsheet>'
    with zipfile.ZipFile("t.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body>{body}</office:body></office:document-content>",
        )


@pytest.mark.parametrize("file", ["t.xlsx", "t.ods"])
def test_hidden_rows_and_text_are_secret_and_hidden_numbers_count(desk, file):
    workbook(THINGS, [3], "BC").save("t.xlsx")
    save_ods("collapse")
    players = things(desk, file)
    assert players.stdout.split() == ["Knife", "Weight", "2."]
    assert players.stderr.count("taken to be secret") == 2 and "column B" not in players.stderr
    assert all(word in things(desk, file, "--gm").stdout for word in ("Idol", "[GM: Poisoned.]"))


@pytest.mark.parametrize("file", ["sheet.xlsx", "table.xlsx", "t.ods"])
def test_a_row_that_a_filter_hides_is_no_secret(desk, file):
    in_use = AutoFilter("A1:C3")
    in_use.add_filter_column(0, ["Knife"])
    on_sheet, in_table = workbook(THINGS, [3]), workbook(THINGS, [3])
    on_sheet.active.auto_filter = in_use
    on_sheet.save("sheet.xlsx")
    in_table.active.add_table(Table(displayName="Things", ref="A1:C3", autoFilter=in_use))
    in_table.save("table.xlsx")
    save_ods("filter")
    players = things(desk, file)
    assert "Idol" in players.stdout and "row is hidden" not in players.stderr


@pytest.mark.parametrize(("name", "is_secret"), [("GM only", True), ("Secrets", True), ("Secret doors", False)])
def test_a_sheet_named_for_the_gm_is_as_a_hidden_one(desk, name, is_secret):
    book = workbook(THINGS[:2])
    second = book.create_sheet(name)
    second.append(THINGS[0])
    second.append(THINGS[2])
    book.save("t.xlsx")
    players = things(desk, "t.xlsx")
    assert ("Idol" not in players.stdout) == is_secret and players.stderr.count("Rename it") == is_secret


def test_a_roster_leaves_out_hidden_rows_and_notes_and_warns_of_other_words(desk):
    rows = [["Name", "Stats", "Notes", "Weapons"], ["Ann", STATS, "Cursed.", "Mace"], ["Traitor", STATS]]
    workbook(rows, [3], "BCD").save("party.xlsx")
    said = desk.run("sheet", "party.xlsx", "-o", "x.html").stderr
    assert (
        "Cursed" not in desk.read("x.html") and "Traitor" not in desk.read("x.html") and "Mace" in desk.read("x.html")
    )
    assert "row 3: this row is hidden" in said and "(Weapons): this column is hidden, but" in said
    desk.run("party", "party.xlsx", "-o", "x.html")
    assert "Cursed." in desk.read("x.html")
