@echo off
rem Builds the Windows installer and zip into dist\, on Windows with Python 3.11 or newer.
setlocal
cd /d "%~dp0.."
set "PATH=%PATH%;%ProgramFiles(x86)%\NSIS"
where /q makensis || winget install --exact --id NSIS.NSIS || exit /b 1

set UV_PROJECT_ENVIRONMENT=build\venv
if not exist build\venv\Scripts\uv.exe (
    python -m venv build\venv || exit /b 1
    build\venv\Scripts\python -m pip install --quiet uv || exit /b 1
)
build\venv\Scripts\uv sync --quiet --frozen --inexact --python build\venv\Scripts\python.exe ^
    --no-install-project --no-default-groups --group package || exit /b 1
build\venv\Scripts\python -m PyInstaller --noconfirm --log-level WARN ^
    --distpath build\windows --workpath build\windows\work build.spec || exit /b 1
build\windows\Skimlight\Skimlight.com self-test || exit /b 1
build\venv\Scripts\python -m installers.windows
