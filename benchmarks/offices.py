"""Office files of any length. Each takes rows of values. Those in `BOLD` have the style `look`."""

import gzip
import io
import zipfile

BOLD = range(300, 310)


def zipped(entries: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return packed.getvalue()


def opendocument(body: str, look: str) -> bytes:
    prefixes = " ".join(f'xmlns:{one}="urn:{one}"' for one in ("office", "style", "table", "text", "fo"))
    style = f'<style:style style:name="s1"><style:text-properties fo:font-weight="{look}"/></style:style>'
    parts = f"<office:automatic-styles>{style}</office:automatic-styles><office:body>{body}</office:body>"
    return zipped({"content.xml": f"<office:document-content {prefixes}>{parts}</office:document-content>"})


def ods(rows: list[list[str]], look: str = "bold") -> bytes:
    def cell(value: str, is_bold: bool) -> str:
        kind = f'"float" office:value="{value}"' if value[0].isdigit() else '"string"'
        start = f"table:table-cell office:value-type={kind}" + ' table:style-name="s1"' * is_bold
        return f"<{start}><text:p>{value}</text:p></table:table-cell>"

    lines = ("".join(cell(value, at in BOLD) for value in row) for at, row in enumerate(rows))
    table = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    return opendocument(f"<office:spreadsheet><table:table>{table}</table:table></office:spreadsheet>", look)


def odt(rows: list[list[str]], look: str = "bold") -> bytes:
    def line(at: int, row: list[str]) -> str:
        tag = "text:h" if row and row[0].endswith("0") else "text:p"
        style = ' text:style-name="s1"' * (at in BOLD)
        return f"<{tag}{style}>{''.join(f'<text:span>{value} </text:span>' for value in row)}</{tag}>"

    return opendocument(f"<office:text>{''.join(line(*one) for one in enumerate(rows))}</office:text>", look)


def xlsx(rows: list[list[str]], look: str = "bold") -> bytes:
    strings: dict[str, int] = {}

    def cell(at: int, column: int, value: str) -> str:
        start = f'c r="{chr(ord("A") + column)}{at + 1}" s="{int(at in BOLD)}"'
        if value[0].isdigit():
            return f"<{start}><v>{value}</v></c>"
        return f'<{start} t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'

    lines = "".join(
        f'<row r="{at + 1}">{"".join(cell(at, *one) for one in enumerate(row))}</row>'
        for at, row in enumerate(rows)
    )
    fonts = f'<fonts><font/><font><name val="{look}"/></font></fonts>'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{lines}</sheetData></worksheet>",
            "xl/sharedStrings.xml": f"<sst>{''.join(f'<si><t>{one}</t></si>' for one in strings)}</sst>",
            "xl/styles.xml": f'<styleSheet>{fonts}<cellXfs><xf/><xf fontId="1"/></cellXfs></styleSheet>',
        }
    )


def docx(rows: list[list[str]], look: str = "bold") -> bytes:
    def line(at: int, row: list[str]) -> str:
        runs = "".join(f"<w:r><w:t>{value} </w:t></w:r>" for value in row)
        return "<w:p>" + '<w:pPr><w:pStyle w:val="s1"/></w:pPr>' * (at in BOLD) + f"{runs}</w:p>"

    body = "".join(line(*one) for one in enumerate(rows))
    style = f'<w:style w:styleId="s1"><w:rPr><w:rFonts w:ascii="{look}"/></w:rPr></w:style>'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>',
            "word/styles.xml": f'<w:styles xmlns:w="urn:w">{style}</w:styles>',
        }
    )


def gnumeric(rows: list[list[str]], look: str = "bold") -> bytes:
    cells = "".join(
        f'<gnm:Cell Row="{at}" Col="{column}" ValueType="{40 if value[0].isdigit() else 60}">'
        f"{value}</gnm:Cell>\n"
        for at, row in enumerate(rows)
        for column, value in enumerate(row)
    )
    region = f'gnm:StyleRegion startRow="{BOLD[0]}" endRow="{BOLD[-1]}" startCol="0" endCol="9"'
    styles = f"<{region}><gnm:Style><gnm:Font>{look}</gnm:Font></gnm:Style></gnm:StyleRegion>"
    sheet = f"<gnm:Sheet><gnm:Styles>{styles}</gnm:Styles><gnm:Cells>{cells}</gnm:Cells></gnm:Sheet>"
    return gzip.compress(f'<gnm:Workbook xmlns:gnm="urn:gnm">{sheet}</gnm:Workbook>'.encode(), 6)


FORMATS = (ods, odt, xlsx, docx, gnumeric)
