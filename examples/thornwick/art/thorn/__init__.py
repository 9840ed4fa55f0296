"""The programs that make the pictures, maps and sounds of The Bell of Thornwick."""
