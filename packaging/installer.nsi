; The Windows installer, for one user. build.py defines VERSION, PROGRAM, ICON, REMOVALS and OUTPUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\floodgui"
!define EXTENSION_KEY "Software\Classes\.floodgui"
!define TYPE_KEY "Software\Classes\floodgui.project"

Name "floodgui"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\floodgui"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "floodgui ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\floodgui.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProjectsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString ProjectsStay ${LANG_ENGLISH} "floodgui will be removed. Your projects and exports stay where they are."
LangString ProjectsStay ${LANG_GERMAN} "floodgui wird entfernt. Ihre Projekte und Exporte bleiben erhalten."
LangString StillOpen ${LANG_ENGLISH} "floodgui is still open. Close it, and try again."
LangString StillOpen ${LANG_GERMAN} "floodgui ist noch geöffnet. Schließen Sie es und versuchen Sie es erneut."
LangString ProjectType ${LANG_ENGLISH} "floodgui project"
LangString ProjectType ${LANG_GERMAN} "floodgui-Projekt"

; Windows lets nobody write to a running program.
!macro RequireClosed EXECUTABLE
  ${DoWhile} ${FileExists} "$INSTDIR\${EXECUTABLE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${EXECUTABLE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RequireClosed floodgui.exe
  !insertmacro RequireClosed floodgui-cli.exe
  ; Libraries left over from an earlier version would get loaded. "_?=" makes its uninstaller wait.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${PROGRAM}\*"

  ; The shortcuts start in this folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\floodgui.lnk" "$INSTDIR\floodgui.exe"
  CreateShortcut "$SMPROGRAMS\floodgui command line.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "floodgui.project"
  WriteRegStr HKCU "${TYPE_KEY}" "" "$(ProjectType)"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\floodgui.exe,0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\floodgui.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "floodgui"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\floodgui.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RequireClosed floodgui.exe
  !insertmacro RequireClosed floodgui-cli.exe
  Delete "$SMPROGRAMS\floodgui.lnk"
  Delete "$SMPROGRAMS\floodgui command line.lnk"
  DeleteRegKey HKCU "${EXTENSION_KEY}"
  DeleteRegKey HKCU "${TYPE_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes

  ; The compiled code that launcher.py keeps.
  RMDir /r "$LOCALAPPDATA\floodgui\Cache"
  RMDir "$LOCALAPPDATA\floodgui"

  ; Each installed file by name, so that a project saved among them stays.
  !include /CHARSET=UTF8 "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
