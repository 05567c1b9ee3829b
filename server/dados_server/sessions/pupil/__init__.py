"""What a pupil may see and do: finding a seat, taking turns, and practising."""
