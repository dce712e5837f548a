"""The paper's measures (A.3, A.4), for any folder of layouts or meshes."""
