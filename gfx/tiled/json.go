package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Tiled's JSON says the same as its XML, in nearly the same words. So it is turned into XML's tokens, and read as those are.

const maxJSONDepth, maxJSONKeys = 256, 512

// element is a JSON object in the shape of an XML element.
type element struct {
	name       string
	attributes []xml.Attr
	children   []*element
	text       string
}

func (e *element) get(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

func (e *element) set(name, value string) {
	e.attributes = append(e.attributes, xml.Attr{Name: xml.Name{Local: name}, Value: value})
}

// take removes an attribute, and returns its value.
func (e *element) take(name string) string {
	value := e.get(name)
	e.attributes = slices.DeleteFunc(e.attributes, func(attribute xml.Attr) bool { return attribute.Name.Local == name })
	return value
}

// child returns the first child of a name, which it adds if there is none.
func (e *element) child(name string) *element {
	if i := slices.IndexFunc(e.children, func(c *element) bool { return c.name == name }); i >= 0 {
		return e.children[i]
	}
	e.children = append(e.children, &element{name: name})
	return e.children[len(e.children)-1]
}

// tokenList is an xml.TokenReader.
type tokenList []xml.Token

func (list *tokenList) add(e *element) {
	start := xml.StartElement{Name: xml.Name{Local: e.name}, Attr: e.attributes}
	if *list = append(*list, start); e.text != "" {
		*list = append(*list, xml.CharData(e.text))
	}
	for _, child := range e.children {
		list.add(child)
	}
	*list = append(*list, start.End())
}

func (list *tokenList) Token() (xml.Token, error) {
	if len(*list) == 0 {
		return nil, io.EOF
	}
	first := (*list)[0]
	*list = (*list)[1:]
	return first, nil
}

// jsonReader makes elements.
type jsonReader struct {
	*loader
	from  *json.Decoder
	depth int
}

// decodeJSON is decode for a text that starts with a brace.
func (l *loader) decodeJSON(text []byte, root string, document any) error {
	r := jsonReader{loader: l, from: json.NewDecoder(bytes.NewReader(text))}
	r.from.UseNumber()
	var file element
	switch err := r.readValue(&file, root); {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut short")
	case err != nil:
		return fmt.Errorf("line %d: %w", 1+bytes.Count(text[:r.from.InputOffset()], []byte("\n")), err)
	}
	top := file.child(root)
	if kind := top.take("type"); kind != root && (kind != "" || top.get("tilewidth") == "") {
		return fmt.Errorf("not a Tiled %s: its type is %.20q", root, kind)
	}
	var tokens tokenList
	tokens.add(top)
	return rewordNumber(xml.NewTokenDecoder(&tokens).Decode(document))
}

// readValue adds the value of a key to the element that has the key.
func (r *jsonReader) readValue(owner *element, key string) error {
	switch key {
	case "data":
		return r.readCells(owner)
	case "wangsets", "terrains": // long lists that nothing here needs
		return r.from.Decode(new(json.RawMessage))
	}
	token, err := r.from.Token()
	if err := cmp.Or(err, r.charge(0)); err != nil {
		return err
	}
	switch token {
	case json.Delim('{'):
		r.tags++
		e, keys := &element{name: key}, 0
		owner.children = append(owner.children, e)
		return r.readMembers(func() error {
			if keys++; keys > maxJSONKeys {
				return fmt.Errorf("an object has more keys than the limit of %d", maxJSONKeys)
			}
			key, err := r.from.Token()
			if err != nil {
				return err
			}
			return r.readValue(e, fmt.Sprint(key))
		}, e.takeShapeOfXML)
	case json.Delim('['):
		r.tags++
		var list element
		return r.readMembers(func() error { return r.readValue(&list, "item") }, func() { owner.addList(key, list.children) })
	case nil:
	default:
		r.bytes += len(key) + attributeCost
		owner.set(key, fmt.Sprint(token))
	}
	return nil
}

// attributeCost is about the bytes of memory that an attribute takes, beside its text.
const attributeCost = 64

// readMembers reads to the end of an object or a list.
func (r *jsonReader) readMembers(readOne func() error, finish func()) error {
	if r.depth++; r.depth > maxJSONDepth {
		return fmt.Errorf("nested deeper than the limit of %d", maxJSONDepth)
	}
	for r.from.More() {
		if err := readOne(); err != nil {
			return err
		}
	}
	r.depth--
	finish()
	_, err := r.from.Token()
	return err
}

// readCells keeps a layer's cells as one text: Base64, or else a list of numbers, which is CSV.
func (r *jsonReader) readCells(owner *element) error {
	var raw json.RawMessage
	if err := r.from.Decode(&raw); err != nil {
		return err
	}
	if raw[0] == '"' {
		return json.Unmarshal(raw, &owner.text)
	}
	owner.text = string(bytes.Trim(raw, "[]"))
	return nil
}

// addList adds the items of a list where XML has them.
func (e *element) addList(key string, items []*element) {
	parent, name := e, strings.TrimSuffix(key, "s")
	switch key {
	case "polygon", "polyline":
		var points strings.Builder
		for _, point := range items {
			points.WriteString(point.get("x") + "," + point.get("y") + " ")
		}
		e.child(key).set("points", points.String())
		return
	case "properties":
		parent, name = e.child(key), "property"
	case "animation":
		parent, name = e.child(key), "frame"
	case "chunks":
		parent = e.child("data")
	}
	for _, item := range items {
		if item.name = name; key == "layers" {
			item.takeShapeOfLayer()
		}
	}
	parent.children = append(parent.children, items...)
}

func (e *element) takeShapeOfXML() {
	if visible := e.take("visible"); visible == "false" {
		e.set("visible", hidden)
	} else if visible != "" {
		e.set("visible", "1")
	}
	if source := e.take("image"); source != "" {
		image := e.child("image")
		image.set("source", source)
		image.set("trans", e.take("transparentcolor"))
		image.set("width", e.take("imagewidth"))
		image.set("height", e.take("imageheight"))
	}
}

func (e *element) takeShapeOfLayer() {
	if kind := e.take("type"); kind != "tilelayer" && kind != "" {
		e.name = kind
		return
	}
	data := e.child("data")
	data.set("encoding", cmp.Or(e.take("encoding"), "csv"))
	data.set("compression", e.take("compression"))
	data.text, e.text = e.text, ""
}
