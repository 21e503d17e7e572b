"""The window's look, in the same light and dark colours as the figures."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from fuzzydesk.figures.toolkit.colours import DARK, LIGHT, Palette, ink_on, mixed
from fuzzydesk.shipped import RESOURCES

_STYLE = """
QMainWindow, QDialog, QMenuBar, QStatusBar, #side {{ background: {panel}; }}
QMenuBar {{ border-bottom: 1px solid {rule}; }}
QStatusBar {{ border-top: 1px solid {rule}; }}
QStatusBar::item {{ border: none; }}
QStatusBar QLabel {{ color: {muted}; padding: 0 6px; }}
QSplitter::handle {{ background: {rule}; }}
QToolTip {{ background: {paper}; color: {ink}; border: 1px solid {muted}; padding: 4px; }}
#centre, #start {{ background: {paper}; }}
QScrollArea {{ border: none; }}
QLabel[look="section"] {{ color: {muted}; font-weight: 600; }}
QLabel[look="muted"] {{ color: {muted}; }}
QLabel[look="strong"] {{ font-weight: 600; }}
QLabel[look="brand"] {{ font-size: 30px; font-weight: 600; }}
QLabel[look="problem"] {{ color: {warning}; }}
QPushButton {{
    background: {paper}; border: 1px solid {edge}; border-radius: 5px; padding: 5px 12px;
}}
QPushButton:hover {{ background: {tint}; }}
QPushButton:focus, QToolButton:focus {{ border: 1px solid {accent}; }}
QPushButton:disabled {{ color: {faint}; background: {panel}; border-color: {rule}; }}
QPushButton[look="primary"]:enabled, QDialogButtonBox QPushButton:default:enabled {{
    background: {accent}; color: {on_accent}; border-color: {accent}; font-weight: 600;
}}
QPushButton[look="primary"]:hover:enabled {{ background: {pressed}; }}
QPushButton[look="primary"]:focus:enabled {{ border-color: {ink}; }}
/* Qt's own dialogs look like ours: no icons, and the main button last. */
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; button-layout: 3; }}
QDialogButtonBox QPushButton {{ min-width: 56px; }}
QInputDialog QLineEdit {{ min-width: 380px; }}
/* Arrows take the text's colour, where Qt's icons are always black. */
QFileDialog #backButton {{ qproperty-arrowType: LeftArrow; }}
QFileDialog #forwardButton {{ qproperty-arrowType: RightArrow; }}
QFileDialog #toParentButton {{ qproperty-arrowType: UpArrow; }}
QPushButton[look="card"] {{ background: {panel}; border-color: {rule}; border-radius: 8px; }}
QPushButton[look="card"]:hover, QPushButton[look="card"]:focus {{
    background: {tint}; border-color: {accent};
}}
QPushButton[look="link"] {{
    background: transparent; border-color: transparent; color: {accent}; padding: 3px 4px;
}}
QPushButton[look="link"]:hover, QPushButton[look="link"]:focus {{ background: {tint}; }}
QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 3px 6px; }}
QToolButton:hover {{ background: {tint}; }}
QToolButton::menu-indicator {{ image: none; }}
QComboBox, QAbstractSpinBox, QLineEdit {{
    background: {paper}; border: 1px solid {edge}; border-radius: 4px; padding: 3px 6px;
}}
/* Or a list's current item would take the box's background, and its text would vanish. */
QComboBox {{ selection-background-color: {accent}; selection-color: {on_accent}; }}
QComboBox:focus, QAbstractSpinBox:focus, QLineEdit:focus {{ border-color: {accent}; }}
QComboBox:disabled, QAbstractSpinBox:disabled {{ background: {panel}; border-color: {rule}; }}
QAbstractScrollArea::corner {{ background: transparent; border: none; }}
QComboBox::drop-down {{ border: none; width: 18px; }}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: url("{icons}/down.svg"); }}
QAbstractSpinBox::up-arrow {{ image: url("{icons}/up.svg"); }}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 18px; }}
QAbstractSpinBox {{ padding: 2px 2px; }}
QTableView QLineEdit {{ border-radius: 0; padding: 0 2px; }}
QRadioButton::indicator, QCheckBox::indicator {{
    width: 12px; height: 12px; border: 1px solid {muted}; background: {paper}; border-radius: 3px;
}}
QRadioButton::indicator {{ border-radius: 7px; }}
QRadioButton::indicator:checked {{ width: 6px; height: 6px; border: 4px solid {accent}; }}
QCheckBox::indicator:checked {{ background: {accent}; image: url("{icons}/tick.svg"); }}
QTabBar::tab {{
    background: transparent; color: {muted}; padding: 8px 13px; border: none;
    border-bottom: 2px solid transparent;
}}
QTabBar::tab:selected {{ color: {ink}; border-bottom-color: {accent}; }}
QTabBar::tab:hover, QTabBar::tab:focus {{ background: {tint}; }}
#tabs {{ border-bottom: 1px solid {rule}; }}
#banner {{ background: {tint}; }}
#notice {{ background: {notice}; }}
#notice[good="true"] {{ background: {good}; border: 1px solid {edge}; border-radius: 6px; }}
#popover {{ background: {panel}; border: 1px solid {muted}; }}
#details {{ background: {panel}; border: solid {rule}; border-width: 1px 0 0 1px; }}
QTableView {{ border: none; gridline-color: {grid}; }}
QTableCornerButton::section, QHeaderView {{ background: {panel}; border: none; }}
QListWidget, #descent {{ background: {paper}; border: 1px solid {rule}; border-radius: 4px; }}
QListWidget::item {{ padding: 3px 4px; }}
QListWidget::item:selected {{ background: {tint}; color: {ink}; }}
QProgressBar {{ background: {rule}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{
    background: {edge}; border-radius: 4px; margin: 2px; min-height: 28px; min-width: 8px;
}}
QScrollBar::handle:horizontal {{ min-height: 8px; min-width: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""

_current = LIGHT


def colours() -> Palette:
    return _current


def apply_theme(choice: str, *, building: bool = False) -> None:
    """`choice` is light, dark, or anything else to follow the system.

    While `building`, the first style sheet waits: widgets are made twice as fast without one.
    """
    global _current
    system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    own = DARK if choice == "dark" or (choice != "light" and system_dark) else LIGHT
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    styled = bool(application.styleSheet())
    if own is _current and styled:
        return
    _current = own
    faint = mixed(own.muted, own.panel, 0.45)
    palette = QPalette(QColor(own.panel), QColor(own.panel))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), own.ink),
        ((role.Base, role.ToolTipBase), own.paper),
        ((role.AlternateBase,), own.panel),
        ((role.Highlight, role.Link, role.Accent), own.accent),
        ((role.HighlightedText,), ink_on(own.accent)),
        ((role.PlaceholderText,), mixed(own.muted, own.paper, 0.2)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(faint))
    if not styled:
        application.setStyle("Fusion")
    application.setPalette(palette)
    if building and not styled:
        return
    application.setStyleSheet(
        _STYLE.format(
            **vars(own),
            faint=faint,
            edge=mixed(own.rule, own.muted, 0.3),
            grid=mixed(own.rule, own.paper, 0.45),
            pressed=mixed(own.accent, own.ink, 0.2),
            on_accent=ink_on(own.accent),
            notice=mixed(own.paper, "#f0a020", 0.2),
            good=mixed(own.paper, "#1fa060", 0.18),
            icons=(RESOURCES / "icons").as_posix(),
        )
    )
