"""The words that deriving goes by, beyond those of `rea.draft.vocabulary`. Tables only.

Noise patterns are written into tasks, in the form that `rea_verifier.content.rules.Names` reads.
"""

from rea.draft import vocabulary as shared


def _table(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _patterns(text: str) -> frozenset[str]:
    """In the text, `~` is a space, and `+` at an end lets more words come there."""
    found = set()
    for entry in text.replace("~", "\0").split():
        if "+" in entry:
            entry = ("* " + entry[1:]) if entry[0] == "+" else f" {entry}"
            entry = (entry[:-1] + " *") if entry[-1] == "+" else f"{entry} "
        found.add(entry.replace("\0", " "))
    return frozenset(found)


# Noise, by name

COUNTERS = _patterns(
    "next*id next*ids last*id max*id *id~max highest*id *id~counter unique~id uniqueid top~xid"
)
STAMPS = _patterns(
    "saved*date* saved*time* +created+ +creation+ +modified+ +modification+ +updated+ +entered+ +accessed+ "
    "+visited+ *timestamp* +time~stamp+ cdate mdate ctime mtime atime dtstamp *last*change* *last*mod* "
    "*last*save* *last*edit* *last*update* *last*check +build~id+ +revision~date+ entry*date date*added "
    "date*changed save*date save*time change changed tdupdate tduupdate tdcreate tducreate tdindwg "
    "tdusrtimer +print~date+ +ts+"
)
BOOKKEEPING = _patterns(
    "*edit*time *editing~duration editing~cycles *generator* document~statistic* +rsid* +undo+ +redo+ "
    "*dirty* *frecency*"
)
"""No prompt asks for these, whatever words it shares with them."""
VIEW_STATE = BOOKKEEPING | _patterns(
    "*~absolute~references *canvas*width *canvas*height clayer alayer extmin extmax video~position *zoom* "
    "+cursor+ +caret+ +scroll* +viewport* vport +selected+ +selection* select +splitter* +window* "
    "+namedview+ *list*view *tree*view sheet~view* book~views +view~state+ +view~settings+ *view~area* "
    "*visible~area* +top~left~cell+ sheet~layout ui~data +printer+ +history+ +preview+ +thumbnail* +recent* "
    "folded +expanded+ +collapsed+ is~expanded current active~tab active~layer* active~page active~sheet "
    "active~table active~view active~cell active~frame +current*layer* +current*page+ +current*frame+ "
    "+current*view+ +current*tab+ +current*index+ +current*item+ +current*color+ +current*tool+ "
    "+current*slide+ +current*sheet+ +current*track+ +current*time+ +cur~page+ last*object *playhead* "
    "last*opened last*viewed last*selected last*used +revision+ revisions docname +checksum+ *etag bb bbox "
    "obj~bb +bounding~box+ view~offset* view~center* +camera+ settings~xml gui~document~xml +session+ "
    "+open~on~startup+ nodetypes +export~filename+ export~?dpi handseed unused~styles +touched+ +focus+ "
    "+focused+ map~style +app~version+ +program~version+ sequence~number +x~generator+ prodid "
    "+viewsettings+ user~transformed *~column~width *~row~height view view*id view~date view~index "
    "view~mode view~x view~y view~pos* +divider+ is~folded is~open active*line active*cell *active~track "
    "*docproperties~position *docproperties~*target sel sel~low sel~high vpos pan~x pan~y first~visible* "
    "top~line *hscroll* *vscroll* mergedimage* save~count last~eid +garbage+ win~info com~*~*~* cursorpos* "
    "cursor?? cursor? edit~info schema~location +thumb+ context~xml gui~xml ui~xml workspace~xml "
    "workspace~json"
)
SOLE_STATE = _patterns("current+ active+ cur+ last+")
"""Names of view state where a document has only one such value."""
MAKERS = _table("creator application program software agent")
"""On a document's root, these name the program that wrote it."""
MAP_VIEW = _table("lat lon xmpp ympp mpp centerx centery centerlat centerlon")
"""Where a map is looked at, when a document has one such value at its top."""
PANNING = _table("x y left top offset pan center centre origin zero scale")
"""Beside a zoom, a number that is named with these words alone says what part of a canvas is shown."""
WINDOW_FIELDS = _table("x y width height visible maximized minimized")
LEDGERS = _patterns("*fts* *undo* *redo* doctransaction* *changelog* change~log audit audit~log sync~* log")
"""Tables in which a database's app notes what was done."""
SETTINGS_STATE = _patterns(
    "remembered+ *geometry* +pos+ +position* *maximi?ed* *fullscreen* width height x y w h size sizes state "
    "last* +mru+ *run*count* *launch*count* *first*run* +first~start+ version +dialog+ *main*window* window "
    "windows *window*width *window*height *window*size *window*state *window~x *window~y +win+ +pane+ "
    "+paned+ +dock* *bar~width *bar~height *bar~size +panel~width+ +panel~height+ +panel~size+ "
    "+column~width* +header~state+ +sort~column+ +sort~order+ file~name +open*files+ current+ active+ *~dir "
    "*~directory *~folder +page~index+ +tab~index+ +find+ +search+ screen +screens+ +layout~state+ "
    "+perspective+ +usage+ +statistics+ +split+ +sash+ +splitter* +recent* +history+ session sessions zoom "
    "+zoom~level+ +zoom~factor+ +expanded+ +collapsed+ +selected+ +last~used+ +last~opened+ +tip~number+ "
    "pref*~page pref*~tab settings~page settings~tab open~path"
)
STATE_MARKS = _table("selected open expanded collapsed folded")
"""Words that an app's own line format may put after a bracket, for how it shows the thing."""
ALWAYS_STATE = _table(
    "maximized maximised fullscreen expanded collapsed folded selected first touched focused"
)
"""A switch with one of these words is state. Any other switch in settings is a preference."""
MEMORIES = _table(
    "remembered last recent history current active mru session state find search version launch launches "
    "count dir directory folder file files sort perspective usage statistics"
)
EXTENTS = _table(
    "geometry pos position width height size sizes zoom index offset splitter pane paned sash split line "
    "page tab"
)
"""A setting with a word of view state is state only with one of these words too, or one of the `MEMORIES`."""
BARS = _table("tab tabs tabbar bar sidebar scrollbar toolbar panel")
SIDES = _table("0 1 2 3 left right top bottom")
"""The position of one of the `BARS` is a preference if it is one of these."""
CHOSEN = _table("color colour palette rgb default page paper image export resolution range ports rates")
"""A list of numbers under one of these names is a preference, and not a box on the screen."""
LIMITS = _table("max maximum length limit num number limited capacity default remember opacity step")
MIRRORS = _table(
    "recent printer generator listview treeview settings gui unused namedview undo redo prodid style "
    "context workspace"
)
"""Names of noise that may hold sentences. Other elements that do are the user's, whatever their name."""
THINGS = _table("camera view window session")
"""Names of view state that are the user's own things where a document lists several."""
UPKEEP = _table(
    "count counter revision rev version serial seq sequence next last max usn mod nonce seed hash md5 sha "
    "crc elapsed saves edits"
)
"""Numbers that an app may step as it works, and that are noise if they changed unasked."""
METADATA = _table("author creator generator application software information info meta metadata head header")
"""A plain `date` in or beside one of these, at the top of a document, is the day on which it was saved."""
SEQUENCES = _table("pos position index idx order seq sequence nb no num number rank sort z zvalue id key")
GEOMETRY = shared.LAYOUT | _table(
    "w h r d transform xpos ypos gxpos gypos lat lon hgap vshift shift endpoints rect rectangle at xy path "
    "relposx relposy absposx absposy posx posy startpoint endpoint off ext matrix translate coords loc "
    "location padding vgap coordinate"
)
DOCKS = _table("connection gluepoint")
"""The spot on a shape at which a connector ends."""
SIZES = _table("w h r rx ry width height size ext")
SHAPES = ("rect", "circle", "ellipse")
PAGE_SETUP = SIZES | _table("margin margins paper")
COVERING = SIZES | _table("layer image point opacity src file filename href scale z")
"""Signs that the order of placed things is seen: one may cover another, or they make a path."""
DAYS = _table("date day time dt when")
WHEN = DAYS | _table("start end due begin finish until from to deadline alarm reminder")
QUANTITIES = _table("amount price quantity qty value year age pitch cost total rating duration length")
LOOKS = _table(
    "font color colour fill stroke bold italic underline weight strike highlight background foreground "
    "opacity align alignment fontsize size border"
)
EMPHASIS = _table("b i u jc bold italic underline weight align highlight")
PLAIN = _table("start left l normal none false 0")
ON_UNLESS_SAID = _table(
    "visible visibility enabled enable show shown display opacity alpha sensitive active editable printable "
    "print fill stroke wrap resizable volume scale checked value"
)
"""An attribute with one of these words says something even when it is false, 0 or none."""
ON_BY_DEFAULT = _table("visible enabled opacity")
DELETED = _table("@deleted @is_deleted @isDeleted")
TOUCHED = {"action": "modify"}
"""An editor that uploads its changes marks what was edited, even if it was then put back."""

# Shapes of documents

ID_NAMES = _table("key pk rowid tstamp handle itemid nb eid")
LINKS = _table("parent father mother predecessor successor source target from to child children")
LABELS = _table("version release revision edition code section chapter isbn sku phone")
MEASURES = _table("count type width height")
RANKS = _table("sequence seq position pos order rank sort index idx")
HOLDERS = _table(
    "property attribute option setting config-item config-item-set config-item-map-named m meta metatag "
    "param parameter slot pair prop variable pref preference user-defined key entry item value group"
)
WEAK_HOLDERS = _table("key entry item value group")
"""These hold settings only in a file of settings."""
HOLDER_KEYS = ("name", "key", "path")
PARAGRAPHS = (shared.PARAGRAPHS - {"tspan", "span", "a"}) | _table(
    "text title td th flowpara storytext note-content list-item div"
)
RUNS = shared.INLINE | _table("c r run rich_text itext flowspan hyperlink")
PLAIN_RUNS = _table("span tspan c r")
FLOWING = _table("line row tr table-row table-cell tc list-item list page slide sldid layer")
RECORD_FIELDS = _table("email phone telephone isbn birthday amount am payee iban surname lastname")
"""What has one of these is one of the `RECORDS`, whatever its tag."""
DEFINITIONS = _table("style styles defs font fonts color colors colour property properties definitions")
"""Named things that are looked up, and so may be kept in any order."""
RECORDS = _table(
    "account ope pay waypoint wpt placemark record contact person customer transaction payee event "
    "appointment book recipe resource"
)
"""Things that an app shows sorted, so that their order in the file is its own affair."""
FREE_TEXT = _table("note notes comment comments description memo remark remarks text title name value")
TYPED_BY_HAND = _table(".json .xml .html .htm .xhtml")
PLAIN_TEXT = _table(".txt .text .md .markdown .rst .org .adoc .tex .html .htm .srt .log .todo .list .sh")
CODE = _table(".py .c .h .cpp .java .js .ts .css .sql .go .rs .rb .pl .php .lua .r .scad")
TEXT_FORMATS = {
    **dict.fromkeys(CODE, "code"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".ics", ".vcf", ".vcs"), "calendar"),
    **dict.fromkeys((".po", ".pot"), "gettext"),
    **dict.fromkeys((".ini", ".conf", ".cfg", ".toml", ".yaml", ".yml", ".properties", ".env"), "settings"),
    **dict.fromkeys((".html", ".htm"), "html"),
    ".rtf": "rtf",
    ".dxf": "dxf",
    ".bib": "bibtex",
}
SETTINGS_FILES = _table(
    "config conf cfg rc ini settings prefs preferences profile options registrymodifications"
)
SCRATCH_FILES = _table(
    "session sessions state recent history cache log logs backup backups autosave index tmp temp thumbnails "
    "crash metadata layout geometry window windows workspace undo telemetry datareporting metrics"
)

BACKUP_FOLDERS = _table("backup backups autosave")
DISPOSABLE_FOLDERS = BACKUP_FOLDERS | _table(
    "cache tmp temp thumbnails crash undo log logs recent telemetry datareporting"
)

# Prompts

STOP_WORDS = _table(
    "a an the and or of to in on at by for with from as is it its be are this that my me so not no then "
    "also true false yes leave keep save rest other else change set add new pref prefs use please"
)
LOCATORS = _table(
    "page sheet layer row column col cell slide tab table file document doc name date time text frame view "
    "current last next id active item value type editor data xml line object range"
)
"""Words that a prompt uses to say where, so that sharing one with a field's name shows nothing."""
SYNONYMS = {
    "freeze": "split frozen", "frozen": "split", "fold": "folded collapsed expanded",
    "unfold": "folded collapsed expanded", "collapse": "folded expanded", "expand": "folded collapsed",
    "bold": "weight", "italic": "style", "hide": "visible hidden display", "show": "visible hidden",
    "colour": "color fill", "color": "colour fill", "done": "complete completed status", "wide": "width",
    "tall": "height", "high": "height", "author": "creator", "maximize": "maximized",
    **dict.fromkeys(("centre", "center", "centred", "centered"), "align halign horizontal"),
}  # fmt: skip
PLACE_WORDS = _table(
    "after before between first last end top bottom below above beneath following follows preceding start "
    "beginning second third fourth fifth sixth append prepend sorted alphabetical alphabetically "
    "chronological position final next behind front penultimate ahead underneath precede precedes follow "
    "followed prior succeeds seventh eighth ninth tenth topmost uppermost bottommost leftmost rightmost "
    "lowest highest foot lead leads leading opens closes conclude concludes prefix suffix positioned "
    "flanked sandwiched tail midway"
)
NOT_PLACES = (
    *(
        "first name",
        "last name",
        "start date",
        "end date",
        "start time",
        "end time",
        "next week",
        "as before",
    ),
    *("next to", "first aid"),
)
PLACE_NAMES = _table("position positions place placement location spot order")
ORDER_WORDS = _table(
    "sort reorder move swap raise lower front back behind order rearrange reverse stack stacking drag up "
    "down reposition relocate promote demote bump resequence"
)
LOOK_WORDS = (LOOKS - {"size"}) | _table(
    "emphasis emphasise emphasize stand larger bigger smaller caps pink brown teal cyan magenta violet gold "
    "navy coloured colored shade shaded dashed dotted thick thin bolded italics underlined highlighted "
    "formatted formatting style styled centre center centred centered aligned red green blue yellow orange "
    "purple black white grey gray pt point points currency percent percentage decimals superscript "
    "subscript strikethrough indent indented italicise italicize italicised italicized embolden emboldened "
    "boldface underlining underscored highlighting strikeout struck recolour recolor colours colors fonts "
    "typeface tint shading slanted oblique justify justified monospace monospaced heavy heavier crimson "
    "maroon turquoise lime olive beige flush silver indigo amber"
)
SIZE_WORDS = _table("wide width height tall high radius diameter size long length by")
GEOMETRY_WORDS = _table(
    "move resize wide wider width height tall taller x y position align centre center rotate scale radius "
    "diameter size mm cm px pixels coordinates larger bigger smaller narrower shorter longer enlarge shrink "
    "drag flip latitude longitude shift nudge corner left right big small stretch fit margin beside place "
    "put"
)
TIME_WORDS = _table(
    "due deadline january february march april june july august september october november december "
    "tomorrow yesterday day days week weeks month months year hour hours minute minutes later earlier "
    "postpone monday tuesday wednesday thursday friday saturday sunday noon midnight"
)
ASIDES = _table(
    "keep keeping leave leaving save confirm quit close exit shut finish don not any as thanks thank"
)
"""A clause that starts with one of these asks for no change."""
NO_REQUEST = _table("nothing anywhere matter")
"""Nor does one with one of these among its first words."""
FINDING_WORDS = _table("open go find locate select edit modify navigate launch")
"""Nor does one that starts with one of these, if a request follows it."""
COUNTS = {
    "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
    "eleven": 11, "twelve": 12, "dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100, "thousand": 1000,
}  # fmt: skip
DETERMINERS = _table("the their its my all every everything")
PREPOSITIONS = _table("in on under using")
RECKONING_WORDS = _table(
    "all every each double half halve twice triple total sum same increase decrease raise lower reduce "
    "more less percent next two three four five six seven eight nine ten eleven twelve twenty hundred dozen"
)
BACK_WORDS = _table("it its both them their too same new all every each")
"""With one of these, a request may also be about a thing that another request names."""
FOLDING_WORDS = _table("fold unfold collapse expand")
SIDE_WORDS = _table("side edge left right top bottom corner middle")
OUTLINE_WORDS = _table("stroke outline border line thick thicker thin thinner")
MERGING_WORDS = _table("merge merged")
UPRIGHT_WORDS = _table("vertical vertically middle top bottom both")
JOINING_WORDS = _table("wire wires connect join link")
COPY_WORDS = _table("duplicate copy clone repeat another again twice")
TRASH_WORDS = _table("trash bin wastebasket recycle restore recover undelete purge permanently")
SAME_WORDS = _table("same identical equal match matches matching like")
REMOVAL_WORDS = _table("delete remove rename move discard trash")
SETTINGS_WORDS = _table(
    "turn enable disable tick untick preferences preference settings setting options option configure "
    "configuration"
)
ENCODING_WORDS = _table("crlf lf eol endings encoding utf bom")
SPACE_WORDS = _table("whitespace trailing spaces tabs")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PLAIN_WORDS = _table(
    "insert put include create make write type enter record log note list section entry entries items lines "
    "rows bullet paragraph heading one another more says saying say reads reading read called named titled "
    "headed labelled labeled exactly under into there them they each both just can could would you we need "
    "needs want like should must have has mark correct replace update fix word words own also too amount "
    "price quantity number"
)
COMMON_WORDS = STOP_WORDS | LOCATORS | LOOK_WORDS | REMOVAL_WORDS | _PLAIN_WORDS
"""None of these gives a place."""
