; Installs for the current user only. scripts/build.py defines VERSION, ROOT and TARGET.
; The lawyer's data is in $LOCALAPPDATA\ClauseGate, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; so that the second program, a near copy of the first, costs nothing

!include MUI2.nsh
!include FileFunc.nsh

!define FOLDER "$LOCALAPPDATA\Programs\ClauseGate"
!define WINDOW "${FOLDER}\clausegate-window.exe"
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\clausegate.cmd" ; Windows has this folder on the PATH
!define CLASSES "Software\Classes"
!define KIND "ClauseGate.Contract"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ClauseGate"

Name "$(Title)"
OutFile "${TARGET}"
InstallDir "${FOLDER}"
BrandingText "ClauseGate ${VERSION}"

!define MUI_ICON "${ROOT}\build\clausegate.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ROOT}\build\side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Phrase name zh en
  LangString ${name} ${LANG_SIMPCHINESE} "${zh}"
  LangString ${name} ${LANG_ENGLISH} "${en}"
!macroend
!insertmacro Phrase Title "合同把关" "ClauseGate"
!insertmacro Phrase Welcome \
  "将为当前用户安装合同把关 ${VERSION}，无需管理员权限，也无需联网。$\n$\n如已装有旧版本，执业档案和审查记录都会保留。" \
  "This installs ClauseGate ${VERSION} for you alone. It needs no administrator rights and no network.$\n$\nIf \
  you have an earlier version, your profile and saved reviews are kept."
!insertmacro Phrase DataStays \
  "将卸载合同把关。执业档案和审查记录仍保留在 $LOCALAPPDATA\ClauseGate。" \
  "ClauseGate will be removed. Your profile and saved reviews stay in $LOCALAPPDATA\ClauseGate."
!insertmacro Phrase StillOpen \
  "合同把关正在运行。请先关闭它，再点“重试”。" "ClauseGate is running. Close it, then choose Retry."

; A running program cannot be opened for writing.
!macro AwaitClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro AwaitClosed "${WINDOW}"
  !insertmacro AwaitClosed "${FOLDER}\clausegate.exe"
  RMDir /r "${FOLDER}\_internal"
  Delete "${FOLDER}\clausegate.exe"
  Delete "${WINDOW}"
  Delete "$SMPROGRAMS\ClauseGate.lnk"
  Delete "$SMPROGRAMS\合同把关.lnk"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "${FOLDER}"
  File /r "${ROOT}\dist\ClauseGate\*"
  WriteUninstaller "${FOLDER}\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "${WINDOW}"

  CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
  FileOpen $0 "${COMMAND}" w
  FileWrite $0 '@"%LOCALAPPDATA%\Programs\ClauseGate\clausegate.exe" %*$\r$\n'
  FileClose $0

  ; Offered under "Open with". Word and the PDF reader stay the defaults.
  WriteRegStr HKCU "${CLASSES}\${KIND}\Application" ApplicationName "$(Title)"
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${WINDOW}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.docx\OpenWithProgids" "${KIND}" ""
  WriteRegStr HKCU "${CLASSES}\.pdf\OpenWithProgids" "${KIND}" ""
  ${RefreshShellIcons}

  ${GetSize} "${FOLDER}" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
  WriteRegStr HKCU "${LISTING}" DisplayName "$(Title)"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"${FOLDER}\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${FOLDER}\Uninstall.exe"
  RMDir "${FOLDER}"
  Delete "${COMMAND}"
  DeleteRegValue HKCU "${CLASSES}\.docx\OpenWithProgids" "${KIND}"
  DeleteRegValue HKCU "${CLASSES}\.pdf\OpenWithProgids" "${KIND}"
  DeleteRegKey HKCU "${CLASSES}\${KIND}"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
