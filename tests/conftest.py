import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# As the program itself runs. With more threads, products round differently and ties fall otherwise.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
