; The Windows installer: for one user, with no administrator. installers/windows.py writes facts.nsh,
; which has the names, the version, and the lists of files and file types.
!include facts.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define OPEN '"${PROGRAM}" "%1"'
!define CLASSES "Software\Classes"
!define APPLICATION "${CLASSES}\Applications\${NAME}.exe"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\${NAME}.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} installer"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP banner.bmp
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString Welcome ${LANG_ENGLISH} "${NAME} highlights the sentences that matter in your documents. It never uses the network.$\n$\nIt is installed for you alone, and needs no administrator."
LangString Welcome ${LANG_RUSSIAN} "${NAME} выделяет главные предложения в ваших документах и никогда не выходит в сеть.$\n$\nПрограмма устанавливается только для вас, права администратора не нужны."
LangString Running ${LANG_ENGLISH} "${NAME} is open. Close it, then press Retry."
LangString Running ${LANG_RUSSIAN} "${NAME} сейчас открыт. Закройте его и повторите попытку."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs a 64-bit Windows 10 or 11."
LangString TooOld ${LANG_RUSSIAN} "Для ${NAME} нужна 64-разрядная Windows 10 или 11."

; A running program cannot be opened for writing. It is never closed by force: it may hold work.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AddKind KIND DESCRIPTION
    WriteRegStr HKCU "${CLASSES}\${NAME}.${KIND}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "${CLASSES}\${NAME}.${KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${NAME}.${KIND}\shell\open\command" "" '${OPEN}'
!macroend

!macro OfferFor EXTENSION
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${NAME}.Document" ""
    WriteRegStr HKCU "${APPLICATION}\SupportedTypes" "${EXTENSION}" ""
!macroend

!macro WithdrawFrom EXTENSION
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${NAME}.Document"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\${NAME}.com"
    ; Only the earlier version's uninstaller knows its files. /UPGRADE keeps the reader's shortcuts
    ; and choices of default program.
    ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
    ${If} $1 == $INSTDIR
    ${AndIf} ${FileExists} "${UNINSTALLER}"
        ExecWait '"${UNINSTALLER}" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    ; First the means to remove it, in case the rest is cut short.
    SetOutPath $INSTDIR
    WriteUninstaller "${UNINSTALLER}"
    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

    File /r "${FROZEN}"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    WriteRegStr HKCU "${APP_PATH}" "" "${PROGRAM}"
    WriteRegStr HKCU "${APPLICATION}\shell\open\command" "" '${OPEN}'
    !insertmacro AddKind Document "Document"
    !insertmacro AddKind Work "${WORK_TYPE}"
    !insertmacro EachExtension OfferFor
    WriteRegStr HKCU "${CLASSES}\${WORK_EXTENSION}" "" "${NAME}.Work"
    !insertmacro AnnounceFileTypes
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\${NAME}.com"
    !insertmacro RemoveFiles
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "${UNINSTALLER}"
    SetOutPath $TEMP
    RMDir $INSTDIR
    !insertmacro EachExtension WithdrawFrom
    ReadRegStr $0 HKCU "${CLASSES}\${WORK_EXTENSION}" ""
    ${If} $0 == "${NAME}.Work"
        DeleteRegKey HKCU "${CLASSES}\${WORK_EXTENSION}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${NAME}.Document"
    DeleteRegKey HKCU "${CLASSES}\${NAME}.Work"
    DeleteRegKey HKCU "${APPLICATION}"
    DeleteRegKey HKCU "${APP_PATH}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro AnnounceFileTypes
SectionEnd
