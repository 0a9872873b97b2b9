"""It reads its settings from a file on import."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("trafilatura")
