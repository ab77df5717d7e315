; Installs for one user, so it never asks for an administrator. Saved games lie elsewhere, in
; $LOCALAPPDATA\Citybox, and nothing here touches them.

Target @{processor}-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include FileFunc.nsh
!include MUI2.nsh

Name "Citybox"
BrandingText "Citybox @version"
OutFile "@target"
InstallDir "$LOCALAPPDATA\Programs\Citybox"

VIProductVersion "@numeric_version"
VIAddVersionKey ProductName "Citybox"
VIAddVersionKey ProductVersion "@version"
VIAddVersionKey FileVersion "@version"
VIAddVersionKey FileDescription "Citybox Setup"
VIAddVersionKey CompanyName "@authors"
VIAddVersionKey LegalCopyright "@copyright"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Citybox"
!define ENDING "Software\Classes\@suffix"
!define KIND "Citybox.Save"
!define PROGRAM "$INSTDIR\citybox.exe"

!define MUI_ICON "@icon"
!define MUI_UNICON "@icon"
!define MUI_WELCOMEFINISHPAGE_BITMAP "@picture"
!define MUI_WELCOMEPAGE_TITLE "Install Citybox"
!define MUI_WELCOMEPAGE_TEXT "@summary.$\r$\n$\r$\nCitybox is installed for your account only, \
  and needs no password. If you have it already, it is replaced, and your saved games are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Citybox is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Citybox will be removed. Your saved games are kept, and will \
  be there if you install it again."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows refuses to open a running program for writing. Going on would leave half a Citybox.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
      "Citybox is open. Close it, then click Retry. Your game is saved." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, and never the whole folder, in which someone may keep files of their own.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\citybox-cli.exe"
  ${If} ${FileExists} "${PROGRAM}"
  ${OrIf} ${FileExists} "$INSTDIR\_internal\game\*"
    RMDir /r "$INSTDIR\_internal"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\citybox-cli.exe"
    Delete "$INSTDIR\@licences"
  ${EndIf}
!macroend

!macro TellExplorerOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  ; A file that only an older version had must not linger.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "@files"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Citybox.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${ENDING}" "" "${KIND}"
  WriteRegStr HKCU "Software\Classes\${KIND}" "" "@save_kind"
  WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "Citybox"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "@version"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" Publisher "@authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Citybox.lnk"

  ReadRegStr $0 HKCU "${ENDING}" ""
  ${If} $0 == "${KIND}"
    DeleteRegKey HKCU "${ENDING}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${KIND}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorerOfFileTypes
SectionEnd
