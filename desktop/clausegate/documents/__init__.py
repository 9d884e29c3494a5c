"""From a file to blocks with positions, a clause tree and annexes."""
