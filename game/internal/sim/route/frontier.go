package route

// frontier is a binary min-heap of nodes. Each entry packs its priority above its node, so that one comparison orders two.
// container/heap would box every entry.
type frontier []uint64

const (
	nodeBits = 24 // holds any tile of a 2048 x 2048 map
	tieBits  = 12
)

// push adds a node. Among nodes of equal priority, that with the lowest tie comes first.
func (f *frontier) push(node int32, priority, tie Cost) {
	entry := (uint64(priority)<<tieBits|uint64(min(tie, 1<<tieBits-1)))<<nodeBits | uint64(node)
	heap := append(*f, entry)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
	*f = heap
}

func (f *frontier) pop() (node int32) {
	heap := *f
	first, last := heap[0], heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[i], i = heap[child], child
	}
	if len(heap) > 0 {
		heap[i] = last
	}
	*f = heap
	return int32(first & (1<<nodeBits - 1))
}
