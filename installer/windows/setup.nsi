; Installs for one user, with no administrator. build.py defines VERSION, FOLDER and TARGET.
Unicode true
; Debian's NSIS can make a 64-bit installer, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma
Name "FuzzyDesk"
OutFile "${TARGET}"
; There is no choice of folder, so the uninstaller never empties one that holds the user's files.
!define HOME "$LOCALAPPDATA\Programs\FuzzyDesk"
InstallDir "${HOME}"

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\FuzzyDesk"
!define START "-I -m fuzzydesk" ; -I: another Python's settings and packages stay out
!define MUI_ICON "${FOLDER}\fuzzydesk.ico"
!define MUI_UNICON "${FOLDER}\fuzzydesk.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pythonw.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${START}"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Russian
LangString RUNNING ${LANG_ENGLISH} "Close FuzzyDesk first."
LangString RUNNING ${LANG_SPANISH} "Cierre FuzzyDesk primero."
LangString RUNNING ${LANG_RUSSIAN} "Сначала закройте FuzzyDesk."

!macro RemoveProgram
  StrCpy $INSTDIR "${HOME}"
  ; Windows will not delete a program that is running.
  retry:
  ClearErrors
  Delete "$INSTDIR\pythonw.exe"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR"
!macroend

!macro RefreshAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\FuzzyDesk.lnk" "$INSTDIR\pythonw.exe" "${START}" "$INSTDIR\fuzzydesk.ico"

  WriteRegStr HKCU "${CLASSES}\.fuzzydesk" "" "FuzzyDesk.Project"
  WriteRegStr HKCU "${CLASSES}\FuzzyDesk.Project" "" "FuzzyDesk project"
  WriteRegStr HKCU "${CLASSES}\FuzzyDesk.Project\DefaultIcon" "" "$INSTDIR\fuzzydesk.ico"
  WriteRegStr HKCU "${CLASSES}\FuzzyDesk.Project\shell\open\command" "" '"$INSTDIR\pythonw.exe" ${START} "%1"'
  !insertmacro RefreshAssociations

  WriteRegStr HKCU "${LISTING}" "DisplayName" "FuzzyDesk"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\fuzzydesk.ico"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1

  ; Python compiles what it imports. Doing so now makes the first start as quick as the next.
  nsExec::Exec /TIMEOUT=120000 '"$INSTDIR\python.exe" -I -c "import fuzzydesk.gui.launch"'
  Pop $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\FuzzyDesk.lnk"
  DeleteRegKey HKCU "${CLASSES}\.fuzzydesk"
  DeleteRegKey HKCU "${CLASSES}\FuzzyDesk.Project"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro RefreshAssociations
SectionEnd
